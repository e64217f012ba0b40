// Buttons that several of a room's screens offer, and when each is due.

import { h, type Props } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { SERVERLESS } from "../lib/serverless.ts";
import { browserStorage } from "../lib/storage.ts";
import type { Actions } from "../state/actions.ts";
import type { RoomState } from "../state/room-state.ts";
import { icon } from "./art.ts";
import { button } from "./controls.ts";
import { ownMachine } from "./own-machine.ts";

/** A seat in a group has no name and no journal, so there is nothing to come back to. */
export function hasOwnLink({ mode, you }: RoomState) {
  return !SERVERLESS && (you.owner || (you.seats.length > 0 && mode.hasNames));
}

export function isForAnotherDay({ mode, room, you }: RoomState) {
  return you.seats.length > 0 && (!mode.expectsPresence || room.audience === "couple");
}

export function ownLinkButton(actions: Actions) {
  return button([icon("link"), t("own_link")], actions.openOwnLink);
}

export function remindersButton({ mode, you }: RoomState, actions: Actions) {
  const offered = !SERVERLESS && !mode.expectsPresence && you.seats.length > 0;
  return offered && button([icon("phone"), t("reminders")], actions.openReminders);
}

/** For the screens at which people leave, until they have taken the link. */
export function ownLinkNote(state: RoomState, actions: Actions) {
  if (SERVERLESS) return isForAnotherDay(state) && ownMachine.besideJournal(false);

  const due = isForAnotherDay(state) && !browserStorage.get(`saved.${state.code}`, false);
  const words = h("p", null, t("own_link.offer"));
  return due && h(".note", { key: "own link" }, words, ownLinkButton(actions));
}

export function writeButton({ room, you }: RoomState, actions: Actions) {
  const offered = room.typed !== "off" && you.seats.length > 0 && !you.silenced;
  return offered && button([icon("pencil"), t("write")], actions.openWrite);
}

/** Nothing before the room's first game, or for a device that only watches. */
export function journalButton({ room, you, mode }: RoomState, actions: Actions) {
  const mayOpen = you.can.includes("keep_journal") || (you.seats.length > 0 && mode.hasNames);
  const hasGames = room.game > 1 || room.phase !== "lobby";
  return mayOpen && hasGames && button([icon("book"), t("journal")], actions.openJournal);
}

export function newSeatButton(actions: Actions, props?: Props) {
  return button([icon("plus"), t("seat.add")], actions.openNewSeat, props);
}
