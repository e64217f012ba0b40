// A lesson's words: those for the class, and those that only the leader sees.

import { MAX_ROUNDS } from "../../generated/constants.ts";
import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import { icon } from "../../ui/art.ts";
import { situationText } from "../../ui/cards.ts";
import { button } from "../../ui/controls.ts";
import { openDialog } from "../../ui/screen/dialog.ts";
import { privately } from "./roles.ts";

export function lessonOpening(state: RoomState) {
  const opening = state.room.lesson?.opening;
  return opening && h(".lesson-words", null, lessonCard(state, opening));
}

export function lessonEnding(state: RoomState) {
  const { activity, closing } = state.room.lesson ?? {};
  const cards = [
    activity && lessonCard(state, activity, t("group.activity")),
    closing && lessonCard(state, closing, t("group.closing")),
  ];
  return cards.some(Boolean) && h(".lesson-words", null, cards);
}

function lessonCard({ room }: RoomState, text: string, heading?: string) {
  const words = h("span.text", { dir: "auto", lang: room.lesson?.lang }, text);
  return h(".situation", null, heading && h("span.tone", null, heading), words);
}

/** A lesson goes on past its rounds for as long as its playlist does. */
export function isLastRound({ room }: RoomState) {
  return room.round >= MAX_ROUNDS || (room.round >= room.rounds && !room.playlist);
}

/** For a screen that only the leader sees. */
export function upNext(state: RoomState) {
  const next = state.you.up_next;
  if (!next || isLastRound(state)) return null;

  const words = h("span.text", { dir: "auto" }, situationText(next));
  const note = noteOn(state, next.id);
  const advice = note && h("small", null, icon("info"), " ", note);
  return h("p.up-next", null, h("small", null, t("lead.up_next")), words, advice);
}

function noteOn({ you }: RoomState, id: string | null | undefined) {
  return you.playlist.find((one) => one.id === id)?.note;
}

/** The aim and what to prepare, or the note on the situation in play. */
export function notesButton(state: RoomState, actions: Actions) {
  const { room, you } = state;
  const before = [you.lesson?.aim, you.lesson?.preparation];
  const notes = room.phase === "lobby" ? before : [noteOn(state, room.situation?.id)];
  if (room.phase === "over" || !notes.some(Boolean)) return null;

  const paragraphs = notes.map((note) => note && h("p", { dir: "auto" }, note));
  const sheet = () => ({ title: t("lead.notes"), content: [paragraphs, upNext(state)] });
  const open = () => actions.asAdult(() => privately(state, () => openDialog(sheet)));
  return button([icon("book"), t("lead.notes")], open, { class: "quiet" });
}
