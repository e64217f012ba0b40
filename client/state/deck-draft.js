// A deck being edited. Every change is kept in the browser until it is saved on the server.

/** @import {Entry} from "../transport/http" */
import { language } from "../lib/i18n.js";
import { browserStorage } from "../lib/storage.js";
import { call, request } from "../transport/api.js";
import { ownDecks } from "./own-decks.js";

const KEEP_AFTER_MS = 300;

export class DeckDraft {
  title = "";
  /** @type {Entry[]} */
  entries = [];
  /** @type {number | null} The saved version that this started from. */
  version = null;
  changed = false;
  /** False when the browser refuses to store the draft. */
  safe = true;
  #keeping = 0;
  #onChange;

  /**
   * @param {string} id Empty for a deck that has never been saved.
   * @param {string} secret
   * @param {() => void} onChange
   */
  constructor(id, secret, onChange) {
    this.#onChange = onChange;
    this.id = id;
    this.secret = secret;

    const keepNow = () => this.#keeping && this.#keep();
    addEventListener("pagehide", keepNow);
    document.addEventListener("visibilitychange", keepNow);
  }

  /** Unsaved changes come first, then what the server has. */
  async load() {
    const kept = browserStorage.get(`draft.${this.id}`, null);
    if (kept) {
      Object.assign(this, kept, { changed: true });
    } else if (this.id) {
      const { title, entries, version } = await call("GET", this.#path, undefined, this.secret);
      Object.assign(this, { title, entries, version });
      if (this.secret) this.#list();
    }
    return this;
  }

  get languages() {
    const tags = new Set(this.entries.flatMap((entry) => Object.keys(entry.texts)));
    return tags.size ? [...tags] : ["und"];
  }

  /** The entries that have any text. */
  get filled() {
    return this.entries.filter((entry) => Object.values(entry.texts).some((text) => text.trim()));
  }

  /** Storing a large deck takes too long to do at every key. */
  touch() {
    this.changed = true;
    this.#keeping ||= setTimeout(() => this.#keep(), KEEP_AFTER_MS);
    this.#onChange();
  }

  forgetChanges() {
    this.#stopKeeping();
    this.safe = true;
    browserStorage.set(`draft.${this.id}`, null);
    this.changed = false;
  }

  async save() {
    const sent = JSON.stringify(this.#content());
    const method = this.id ? "PUT" : "POST";
    const body = { ...this.#content(), version: this.version };
    const saved = await call(method, `${this.#path}?lang=${language}`, body, this.secret);

    const editedMeanwhile = sent !== JSON.stringify({ title: this.title, entries: this.entries });
    this.forgetChanges();
    Object.assign(this, saved);
    if (editedMeanwhile) this.touch();
    this.#list();
  }

  /** @param {string} format */
  async file(format) {
    const path = `api/decks/export?format=${format}&lang=${language}`;
    return (await request("POST", path, this.#content())).blob();
  }

  async delete() {
    await request("DELETE", this.#path, undefined, this.secret);
    this.forgetChanges();
    this.unlist();
  }

  unlist() {
    browserStorage.set(
      "decks",
      ownDecks().filter((one) => one.id !== this.id),
    );
  }

  #keep() {
    const { title, entries, version, safe } = this;
    this.#stopKeeping();
    this.safe = browserStorage.set(`draft.${this.id}`, { title, entries, version });
    if (this.safe !== safe) this.#onChange();
  }

  #stopKeeping() {
    clearTimeout(this.#keeping);
    this.#keeping = 0;
  }

  get #path() {
    return this.id ? `api/decks/${this.id}` : "api/decks";
  }

  #content() {
    // Blank rows go first, so that the server's row numbers are those on the screen.
    this.entries = this.filled;
    return { title: this.title, entries: this.entries };
  }

  #list() {
    const { id, secret, title } = this;
    this.unlist();
    browserStorage.set("decks", [{ id, secret, title }, ...ownDecks()]);
  }
}
