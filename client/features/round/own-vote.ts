// What a device knows of its own players' votes, and what it may show of them.

import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import { browserStorage } from "../../lib/storage.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import { cardBack, emotionCard, emotionName } from "../../ui/cards.ts";
import { button } from "../../ui/controls.ts";

/** An answer that is still on its way counts, so that a phone can be passed on at once. */
export function hasAnswered(state: RoomState, seat: string) {
  const voted = state.room.players.some((one) => one.seat === seat && one.voted);
  return voted || !!state.unsent("vote", seat) || !!state.unsent("sit_out", seat);
}

/** Undefined if it was cast on another device, or if this one has been in other hands. */
function showableVote(state: RoomState, seat: string) {
  if (state.wasShared || isUnsure(state, seat)) return undefined;
  return state.unsent("vote", seat)?.slot ?? state.you.votes[seat];
}

/** One's own vote, face down until it is tapped. */
export function peekButton(state: RoomState, actions: Actions, seat: string) {
  const slot = showableVote(state, seat);
  if (slot === undefined) return null;

  const { peeking } = state.local;
  const label = [
    peeking ? emotionCard(state.room.board[slot], null) : cardBack(),
    h("span", null, t(peeking ? "vote.hide" : "vote.peek")),
  ];
  return button(label, () => actions.setLocal({ peeking: !peeking }), {
    key: "peek",
    class: "peek",
  });
}

/**
 * Says which vote will be sent when the network is back, or that this device doesn't know the vote.
 */
export function voteNote(state: RoomState, seat: string) {
  const name = state.name(seat);
  if (!state.unsent("vote", seat)) {
    const elsewhere = hasAnswered(state, seat) && !state.unsent("sit_out", seat);
    return elsewhere && !(seat in state.you.votes) && note(t("vote.elsewhere", { name }));
  }
  if (state.connection.status === "online") return null;

  const slot = showableVote(state, seat);
  if (slot === undefined) return note(t("vote.unsent.secret", { name }));
  return note(t("vote.unsent", { emotion: emotionName(state.room.board[slot].emotion) }));
}

function note(text: string) {
  return h("p.note", null, text);
}

/**
 * A child who answers "I don't know" in a talking game casts a vote that is then passed for them,
 * and so never shown. Sitting out instead would cancel the round of a parent and one child.
 */
export function setUnsure({ code, roundId }: RoomState, seat: string, unsure: boolean) {
  browserStorage.set(`unsure.${code}.${seat}`, unsure ? roundId : null);
}

export function isUnsure({ code, roundId }: RoomState, seat: string) {
  return browserStorage.get(`unsure.${code}.${seat}`, "") === roundId;
}
