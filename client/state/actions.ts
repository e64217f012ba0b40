// All that a scene can do, from its event handlers. app/actions.ts carries it out.

import type { CommandType, Fields } from "../connection/commands.ts";
import type { ErrorMessage } from "../generated/protocol.ts";
import type { Local } from "./room-state.ts";

/** The fields may be left out only if the command needs none. */
type Arguments<Type extends CommandType> =
  object extends Fields<Type> ? [fields?: Fields<Type>] : [fields: Fields<Type>];

export interface Actions {
  /** Send a command, and give its refusal if there is one. */
  ask<Type extends CommandType>(
    type: Type,
    ...fields: Arguments<Type>
  ): Promise<ErrorMessage | null>;
  /** Send a command, show any refusal, and say whether it was accepted. */
  send<Type extends CommandType>(type: Type, ...fields: Arguments<Type>): Promise<boolean>;
  /** Send a command that only makes sense on the screen that was tapped. */
  move<Type extends CommandType>(type: Type, ...fields: Arguments<Type>): Promise<boolean>;
  skipRound(seat: string): void;

  setLocal(change: Local): void;
  /** Nobody holds the device any more, so it shows no secret. */
  putDown(): void;
  setWatching(wanted: boolean): void;
  setFirstPlayer(seat: string | null): void;
  /** Be the player that this browser was before it opened someone else's link. */
  switchBack(): void;
  toggleCode(): void;
  toggleSound(): void;
  /** Read a text aloud, if this device's sound is on. */
  speak(text: { text: string; lang: string }, options?: { evenIfMuted?: boolean }): void;
  chime(cue: "match" | "surprise"): void;

  /** At once or, in a children's room, after the adult check. Every dialog below has it. */
  asAdult(action: () => unknown): void;
  /** The same, with no check in the lobby for an adult who is still typing names. */
  toSetUp(action: () => unknown): void;
  openMenu(): void;
  openJournal(): void;
  /** The Lessons page or, in the middle of a lesson, one more situation. */
  openLessons(): void;
  /** An owner's picker of six emotions. */
  openBoardPicker(onDone: () => void): void;
  openOwnLink(): void;
  openLeadCode(): void;
  openDevices(): void;
  openNewPin(): void;
  /** An owner's review of what players have typed. */
  openReview(): void;
  openWrite(): void;
  /** The replies to a quick game's round. */
  openTalk(game: number, round: number): void;
  openReminders(): void;
  openClaim(): void;
  openNewSeat(): void;
  openTitle(): void;
  openSeat(seat: string): void;
  openDecks(): void;
  /** Show an owner all of a deck, and ask for approval if it needs that. */
  readDeck(id: string, onDone?: () => void): void;
  /** Add a saved deck to those that the room plays with. */
  useDeck(id: string): void;
}
