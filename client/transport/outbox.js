// Commands that have had no answer yet. They go one at a time, again and again under the same id,
// until the server accepts or refuses them. A reload doesn't lose them.

/** @import {ErrorMessage} from "../generated/protocol" */
/** @import {Command, CommandType} from "./commands" */
import { tabStorage } from "../lib/storage.js";

const RETRY_MS = 700;

export class Outbox {
  /** @type {Command[]} */
  waiting;
  /** @type {Map<string, (refusal: ErrorMessage | null) => void>} */
  #resolvers = new Map();
  #name;
  #transmit;

  /**
   * @param {string} code
   * @param {(command: Command) => void} transmit
   */
  constructor(code, transmit) {
    this.#name = `outbox.${code}`;
    this.#transmit = transmit;
    this.waiting = tabStorage.get(this.#name, []);
  }

  /**
   * @param {CommandType} type
   * @param {object} fields
   * @returns {Promise<ErrorMessage | null>}
   */
  add(type, fields) {
    const id = randomId();
    this.#keep([...this.waiting, /** @type {Command} */ ({ type, id, ...fields })]);
    if (this.waiting.length === 1) this.resend();
    return new Promise((resolve) => this.#resolvers.set(id, resolve));
  }

  resend() {
    if (this.waiting.length) this.#transmit(this.waiting[0]);
  }

  /**
   * @param {string} id
   * @param {ErrorMessage | null} refusal
   * @returns {boolean} Whether this is a refusal that nobody is waiting to hear of.
   */
  settle(id, refusal) {
    if (this.waiting[0]?.id !== id) return false;
    if (refusal?.code === "unavailable" || refusal?.code === "rate_limited") {
      setTimeout(() => this.waiting[0]?.id === id && this.resend(), RETRY_MS);
      return false;
    }

    this.#keep(this.waiting.slice(1));
    this.resend();
    this.#resolvers.get(id)?.(refusal);
    return !this.#resolvers.delete(id) && refusal !== null;
  }

  clear() {
    this.#keep([]);
  }

  /** @param {Command[]} commands */
  #keep(commands) {
    this.waiting = commands;
    tabStorage.set(this.#name, commands.length ? commands : null);
  }
}

/** `crypto.randomUUID` is missing on plain http. */
export function randomId() {
  return btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(9))));
}
