// The connection to a room on the server: a socket for commands and views, and HTTP for the rest.

import type {
  ErrorMessage,
  Report,
  RoomView,
  ServerMessage,
  YouView,
} from "../generated/protocol.ts";
import type { LinkKey } from "../lib/room-code.ts";
import { browserStorage } from "../lib/storage.ts";
import { forgetRoom, formerIdentities, keptKey, switchBack, tryKey } from "./admission.ts";
import type { Entry } from "./answers.ts";
import { call, followSharing, info, loadInfo, request } from "./api.ts";
import type { CommandType } from "./commands.ts";
import type { Connection, ReportFormat, RoomListener } from "./connection.ts";
import { Outbox, randomId } from "./outbox.ts";
import { ReconnectingSocket, type SocketListener } from "./socket.ts";

const FINAL = ["bad_token", "removed", "no_such_room", "too_many_sockets"];

type Socket = Pick<ReconnectingSocket, "status" | "send" | "stop">;

/** With no server, serverless.ts puts another kind here. */
export const sockets = {
  open: (path: string, listener: SocketListener): Socket => new ReconnectingSocket(path, listener),
};

export class ServerConnection implements Connection {
  code: string;
  ended = "";
  storeDown = false;
  #heldBack = false;
  #language = "";
  #room?: RoomView;
  #you?: YouView;
  #token;
  #listener;
  #socket;
  #outbox;

  constructor(code: string, token: string, listener: RoomListener) {
    this.code = code;
    this.#token = token;
    this.#listener = listener;
    this.#socket = sockets.open(`api/rooms/${code}/ws`, {
      hello: () => {
        this.#language = listener.language();
        return { type: "hello", token, lang: this.#language, brief: true };
      },
      onMessage: (message, first) => this.#receive(message, first),
      onStatus: listener.onChange,
    });
    this.#outbox = new Outbox(code, (command) => {
      // A doubtful socket may yet deliver what it is given, after a later choice has replaced it.
      this.#heldBack = this.status !== "online";
      if (!this.#heldBack) this.#socket.send(command);
    });
  }

  get status() {
    return this.#socket.status;
  }

  get pending() {
    return this.#outbox.waiting;
  }

  get offer() {
    return info;
  }

  get invitation() {
    // The server ignores the query, which makes the browser ask again when the address changes.
    const picture = `api/rooms/${this.code}/qr.svg?${encodeURIComponent(info.url)}`;
    const link = (info.shared ?? info.url) + this.code;
    return { address: info.url, link, picture, local: info.local };
  }

  get formerName() {
    return formerIdentities(this.code).at(-1)?.name ?? "";
  }

  switchBack() {
    switchBack(this.code);
  }

  async ownLink() {
    if (!this.#you?.has_key) return this.#newLink(false);

    const key = keptKey(this.code);
    // In format 2 all owners had one key, which is now the link of the first of them.
    if (key && this.#you.owners[0]?.device === this.#you.device) key.kind = "key";
    return key && (await tryKey(this.code, key, this.#token)) ? this.#linkWith(key) : null;
  }

  replaceOwnLink() {
    return this.#newLink(true);
  }

  async leadCodePicture() {
    const { key } = await this.#post("invitations", {});
    return this.#getFile("owner.svg", key);
  }

  journal(before?: number) {
    return this.#get(`journal?${this.#inLanguage()}${before ? `&before=${before}` : ""}`);
  }

  async pastGame(game: number, round?: number) {
    const part = `game=${game}${round ? `&round=${round}` : ""}`;
    return (await this.#get(`journal?${this.#inLanguage()}&${part}`)).games[0];
  }

  async reminderKey() {
    return (await this.#get("reminders")).key;
  }

  setReminders(subscription: object | null) {
    const path = `api/rooms/${this.code}/reminders`;
    return request(subscription ? "PUT" : "DELETE", path, subscription ?? undefined, this.#token);
  }

  async texts() {
    return (await this.#get("texts")).texts;
  }

  async devices() {
    return (await this.#get("devices")).devices;
  }

  report(game: number) {
    return this.#get(`report?game=${game}&${this.#inLanguage()}`);
  }

  reportFile({ game, time }: Report, format: ReportFormat) {
    const offset = -new Date(time * 1000).getTimezoneOffset();
    const query = `game=${game}&format=${format}&utc_offset=${offset}&${this.#inLanguage()}`;
    return this.#getFile(`report?${query}`);
  }

  async decks(saved: string[]) {
    const query = new URLSearchParams(saved.map((id) => ["with", id]));
    return (await this.#get(`decks?${query}`)).decks;
  }

  deckContents(id: string) {
    return this.#get(`decks/${encodeURIComponent(id)}`);
  }

  saveDeck(title: string, entries: Entry[]) {
    return call("POST", "api/decks", { title, entries });
  }

  async send(type: CommandType, fields: object): Promise<ErrorMessage | null> {
    const answer = this.#outbox.add(type, fields);
    this.#listener.onChange();
    const refusal = await answer;
    this.#listener.onChange();
    return refusal;
  }

  close() {
    this.#socket.stop();
  }

  followLanguage() {
    const lang = this.#listener.language();
    if (this.#language === lang || this.status !== "online") return;
    this.#language = lang;
    this.#socket.send({ type: "language", id: randomId(), lang });
  }

  #get(path: string) {
    return call("GET", `api/rooms/${this.code}/${path}`, undefined, this.#token);
  }

  async #getFile(path: string, secret = this.#token) {
    return (await request("GET", `api/rooms/${this.code}/${path}`, undefined, secret)).blob();
  }

  #post(path: string, body: object) {
    return call("POST", `api/rooms/${this.code}/${path}`, body, this.#token);
  }

  async #newLink(only_here: boolean) {
    const { key } = await this.#post("keys", { only_here });
    browserStorage.set(`key.${this.code}`, key);
    browserStorage.set(`owner.${this.code}`, null);
    return this.#linkWith({ kind: "key", secret: key });
  }

  /** The key comes after a #, which no server is sent. */
  #linkWith({ kind, secret }: LinkKey) {
    return `${info.url}${this.code}#${kind}=${secret}`;
  }

  #inLanguage() {
    return new URLSearchParams({ lang: this.#listener.language() });
  }

  /** @param first On its socket. */
  #receive(message: ServerMessage, first: boolean) {
    if (message.type === "view") {
      if (first || message.ack) this.storeDown = false;
      if (message.ack) this.#outbox.settle(message.ack, null);
      // After a socket's first, a view has only the fields that changed.
      this.#room = { ...this.#room, ...message.room };
      this.#you = { ...this.#you, ...message.you };
      this.#listener.onView({ ...message, room: this.#room, you: this.#you });
      if (first) this.#resume();
      // The server may have restarted with other tones since this page loaded.
      if (first && message.room.held_back) loadInfo().then(this.#listener.onChange, () => {});
    } else if (message.type === "pong") {
      const changed = this.storeDown === message.store;
      this.storeDown = !message.store;
      if (changed) this.#listener.onChange();
      followSharing(message.shared ?? null).then((moved) => moved && this.#listener.onChange());
      this.#listener.onRelease(message.client);
    } else if (message.type === "error") {
      this.#refused(message);
    }
    if (this.#heldBack) this.#outbox.resend();
  }

  #resume() {
    this.#socket.send({ type: "ping" });
    this.#outbox.resend();
  }

  #refused(refusal: ErrorMessage) {
    if (refusal.code === "unavailable") this.storeDown = true;
    const unheard = refusal.id && this.#outbox.settle(refusal.id, refusal);
    if (unheard) this.#listener.onLateRefusal(refusal, unheard);

    if (FINAL.includes(refusal.code)) {
      this.ended = refusal.code;
      this.#socket.stop();
      // With too many tabs, the device is still in the room, and what waits can go later.
      if (this.ended !== "too_many_sockets") {
        this.#outbox.clear();
        forgetRoom(this.code, this.#token, this.ended);
      }
      this.#listener.onEnd(refusal.code);
    }
    this.#listener.onChange();
  }
}
