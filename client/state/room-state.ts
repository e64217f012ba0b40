// All that a scene reads: the view on the screen, and what this device alone knows.

import type { CommandOf, CommandType } from "../connection/commands.ts";
import type { RoomAccess } from "../connection/connection.ts";
import type { Person, View } from "../generated/protocol.ts";
import { isPhone } from "../lib/phone.ts";
import { browserStorage, tabStorage } from "../lib/storage.ts";
import { Draft } from "./draft.ts";
import { personIn } from "./games.ts";
import { hiddenCode } from "./hidden-code.ts";
import type { Mode } from "./mode.ts";
import { MODES } from "./modes.ts";
import type { RevealQueue } from "./reveal-queue.ts";

/** What has been tapped on this screen. Forgotten at each step. */
export interface Local {
  /** The seat whose player has the device in hand. */
  holder?: string;
  /** At their own vote. */
  peeking?: boolean;
  /** The slot that a child has heard, and not yet chosen. */
  picked?: number;
  /** To guess, after having had their say. */
  ready?: boolean;
  /** The seat that they are about to guess. */
  target?: string;
  /** The game moved on while they had the cards in front of them. */
  outrun?: boolean;
}

export class RoomState {
  readonly code: string;
  readonly connection: RoomAccess;
  local: Local = {};
  /** This device had a seat, and has none now. */
  lostSeat = false;
  hasBeenTapped = false;
  #pageStates = new Map<() => object, object>();
  #stepStates = new Map<() => object, object>();
  #queue;

  constructor(queue: RevealQueue, connection: RoomAccess) {
    this.code = connection.code;
    this.#queue = queue;
    this.connection = connection;
  }

  get hasView() {
    return Boolean(this.#queue.view);
  }

  /** Scenes are drawn only once there is one, except the early question of a name. */
  get view() {
    return this.#queue.view as View;
  }

  get room() {
    return this.view.room;
  }

  get you() {
    return this.view.you;
  }

  /** That of the round on screen. */
  get mode(): Mode {
    return MODES[this.room.playing];
  }

  /** Tells this round from the room's others, in what the browser keeps. */
  get roundId() {
    return `${this.room.game}.${this.room.round}`;
  }

  /** Where the reveal that is playing has got to, or null. */
  get revealing() {
    return this.#queue.revealing;
  }

  get forChildren() {
    return this.room.audience === "children";
  }

  /** Several people pass this device round. */
  get shared() {
    return this.you.seats.length > 1;
  }

  /** It has been passed round during this round, even if it now has one seat left. */
  get wasShared() {
    return browserStorage.get(`shared.${this.code}`, "") === this.roundId;
  }

  /** @returns This device has no seat, and wants none: a TV or a spectator. */
  get watching(): boolean {
    return !this.you.seats.length && browserStorage.get(`watching.${this.code}`, false);
  }

  /** @returns On by default for a TV and for children, and off for other phones. */
  get soundOn(): boolean {
    // An owner who watches on a phone is using it to run the game, usually beside a TV.
    const isRemote = this.watching && this.you.owner && isPhone();
    return browserStorage.get("sound", !isRemote && (this.watching || this.forChildren));
  }

  /** Browsers stay silent until the page has had a tap. */
  get soundNeedsTap() {
    return !(navigator.userActivation?.hasBeenActive ?? this.hasBeenTapped);
  }

  get codeHidden() {
    return hiddenCode() !== "";
  }

  /** The seat that this host has picked to go first, or null to draw lots. */
  get firstPlayer() {
    const picked = tabStorage.get(`first.${this.code}`, "");
    return this.room.players.find((one) => one.seat === picked && !one.out)?.seat ?? null;
  }

  holds(seat: string | null) {
    return seat !== null && this.you.seats.includes(seat);
  }

  /** The round waits for one of this device's players. */
  get isAwaited() {
    return this.room.waiting_for.some((seat) => this.holds(seat));
  }

  /** The other devices' seats that the round waits for. */
  get othersAwaited() {
    return this.room.waiting_for.filter((seat) => !this.holds(seat));
  }

  /** The players, and those who have left during this game. */
  get people(): Person[] {
    return [...this.room.players, ...this.room.departed];
  }

  person(seat: string | null | undefined) {
    return personIn(this, seat ?? "");
  }

  name(seat: string | null | undefined) {
    return this.person(seat).name;
  }

  names(seats: string[]) {
    return seats.map((seat) => this.name(seat));
  }

  /** This device's commands of one type that have had no answer yet, oldest first. */
  pending<Type extends CommandType>(type: Type) {
    const commands = this.connection.pending.filter((one) => one.type === type);
    return commands as CommandOf<Type>[];
  }

  /** A seat's choice at this step that the server has not had yet. */
  unsent<Type extends CommandType>(type: Type, seat: string) {
    const current = (one: { seat?: unknown; step?: unknown }) =>
      one.seat === seat && one.step === this.room.step;
    return this.pending(type).find(current);
  }

  /** What is being typed in one of this room's fields. Each seat has its own. */
  draft(name: string, seat = "", initial = "") {
    return new Draft(`${this.code}.${name}.${seat}`, initial);
  }

  /**
   * A feature's own state, such as what is picked. It lasts as long as the page.
   * @param initial Also its key, so declare it once, at the top of a module.
   */
  pageState<T extends object>(initial: () => T): T {
    if (!this.#pageStates.has(initial)) this.#pageStates.set(initial, initial());
    return this.#pageStates.get(initial) as T;
  }

  /** The same, but forgotten at each step of the game. */
  stepState<T extends object>(initial: () => T): T {
    if (!this.#stepStates.has(initial)) this.#stepStates.set(initial, initial());
    return this.#stepStates.get(initial) as T;
  }

  /** Catch up with the view that has just come on screen. */
  advance(before: View | null) {
    if (before?.room.step !== this.room.step) {
      this.local = { outrun: !!this.local.holder };
      this.#stepStates.clear();
    }
    if (this.shared) browserStorage.set(`shared.${this.code}`, this.roundId);
    if (this.you.seats.length) this.lostSeat = false;
    else if (before?.you.seats.length) this.lostSeat = true;
  }
}
