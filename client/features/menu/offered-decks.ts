// The decks that an owner can choose from.

import { errorCode } from "../../connection/errors.ts";
import { MAX_DECKS_LISTED } from "../../generated/constants.ts";
import type { DeckView } from "../../generated/protocol.ts";
import { ownDecks } from "../../state/own-decks.ts";
import type { RoomState } from "../../state/room-state.ts";
import { redraw } from "../../ui/screen/redraw.ts";

/** One of many own decks may be known only by its name. */
export type OfferedDeck = Pick<DeckView, "id" | "title"> & Partial<DeckView>;

const newDeckList = () => ({
  decks: [] as OfferedDeck[],
  /** The ids that this page has met, so that a deck which is turned off stays on offer. */
  met: new Set<string>(),
  askedFor: "",
  failure: "",
});

/** For an owner. It asks the server when it needs to, and redraws with the answer. */
export function decksOnOffer(state: RoomState): OfferedDeck[] {
  const [{ room }, list] = [state, state.pageState(newDeckList)];
  for (const { id } of room.decks) list.met.add(id);

  const conditions = JSON.stringify([room.tones, room.ages]);
  if (list.askedFor !== conditions) loadDecks(state, conditions);

  const unlisted = room.decks.filter(({ id }) => !list.decks.some((one) => one.id === id));
  return [...list.decks, ...unlisted];
}

/** An error code, if the list could not be had. */
export function deckListFailure(state: RoomState) {
  return state.pageState(newDeckList).failure;
}

/** @param id Of a deck to offer from now on. */
export function refreshDecks(state: RoomState, id?: string) {
  const list = state.pageState(newDeckList);
  if (id) list.met.add(id);
  list.askedFor = "";
  redraw();
}

async function loadDecks(state: RoomState, conditions: string) {
  const list = Object.assign(state.pageState(newDeckList), { askedFor: conditions, failure: "" });
  const ids = [...new Set([...list.met, ...ownDecks().map((one) => one.id)])];
  const asked = ids.slice(0, MAX_DECKS_LISTED);
  try {
    const listed = await state.connection.decks(asked);
    const others = ownDecks().filter(({ id }) => !asked.includes(id));
    if (list.askedFor === conditions) list.decks = [...listed, ...others];
  } catch (error) {
    list.failure = errorCode(error);
  }
  redraw();
}
