// With nothing to answer: who is awaited, and a way to tell them.

import { formatList, t } from "../../lib/i18n.ts";
import { browserStorage } from "../../lib/storage.ts";
import type { Actions } from "../../state/actions.ts";
import { playersIn } from "../../state/phases.ts";
import type { RoomState } from "../../state/room-state.ts";
import { can } from "../../state/settings.ts";
import { icon } from "../../ui/art.ts";
import { board } from "../../ui/board.ts";
import { situationText } from "../../ui/cards.ts";
import { button, confirmButton } from "../../ui/controls.ts";
import { changeVoteButton } from "../../ui/cover.ts";
import type { Scene } from "../../ui/frame.ts";
import { ownLinkNote, remindersButton } from "../../ui/room-buttons.ts";
import { shownSituation } from "../../ui/situation.ts";
import { copy } from "../../ui/transfer.ts";
import { shortNameList, waitingFor } from "../../ui/waiting.ts";
import type { Answer } from "./answer.ts";

/** @param answers This device's. */
export function waitingScene(state: RoomState, actions: Actions, answers: Answer[]): Scene {
  const { room } = state;
  const others = state.othersAwaited;
  const answered = answers.length > 0;
  const unsent = answers.some((answer) => answer.isUnsent);
  const hint = unsent ? onItsWay(state) : t(answered ? "quick.sent" : "quick.watch");

  return {
    name: "voted",
    title: others.length ? waitingFor(state, others) : t("quick.sending"),
    hint,
    // It is said once, not again each time that someone answers.
    say: answered || !room.situation ? hint : situationText(room.situation),
    stage: [
      shownSituation(state),
      goOnButton(state, actions, others),
      answered && reminderOffer(state, actions),
      ownLinkNote(state, actions),
    ],
    stageClass: "asking",
    aside: board(state),
    actions: !state.watching && [
      answered && changeButton(state, actions, answers),
      nudgeButton(state, others),
    ],
  };
}

export function changeButton(state: RoomState, actions: Actions, answers: Answer[]) {
  const seats = answers.map(({ seat }) => seat);
  return changeVoteButton(state, actions, seats, t("quick.change"), t("quick.whose"));
}

/** It comes with a vote, and goes once it has been taken up or turned down. */
export function reminderOffer(state: RoomState, actions: Actions) {
  const settled = state.you.reminded || browserStorage.get(`reminders.${state.code}`, false);
  return !settled && !state.forChildren && remindersButton(state, actions);
}

export function onItsWay({ connection }: RoomState) {
  const stuck = connection.status !== "online" || connection.storeDown;
  return t(stuck ? "quick.unsent" : "quick.sending");
}

/** For a host, once the answers that are in would make a round. */
function goOnButton(state: RoomState, actions: Actions, seats: string[]) {
  const answered = state.room.players.filter(({ voted }) => voted).length;
  if (!can(state, "sit_out") || answered < 2 || !seats.length) return null;

  const names = shortNameList(state.names(seats));
  const { step } = state.room;
  // The next round may have opened while the question was on screen.
  const leaveOut = () =>
    state.room.step === step &&
    seats.map((seat) => actions.move("sit_out", { seat, if_awaited: true }));
  return confirmButton(t("go_on.without", { names }), t("quick.go_on.sure"), leaveOut);
}

/** Fewer than two players were left, so the round didn't count. */
export function pausedScene(state: RoomState, actions: Actions): Scene {
  const ready = playersIn(state.room) > 1;
  const next = () => actions.move("next");
  return {
    name: "paused",
    title: t("quick.paused"),
    hint: t(ready ? "quick.paused.ready" : "quick.paused.alone"),
    aside: board(state, "track"),
    actions: state.you.may === "next" && button(t("quick.next"), next, { class: "primary" }),
  };
}

export function nudgeButton(state: RoomState, seats: string[]) {
  const names = formatList(state.names(seats));
  const nudge = () => share(state, t("quick.nudge.text", { names, count: seats.length }));
  return seats.length > 0 && button([icon("link"), t("quick.nudge")], nudge);
}

/** The room's link opens on its reader's own question. The message holds no situation. */
export function share(state: RoomState, text: string) {
  const url = state.connection.invitation.link;
  const copyInstead = () => copy(`${text} ${url}`);

  // Plain http can't share, and neither can most computers.
  const sharing = navigator.share?.({ text, url }) ?? copyInstead();
  sharing.catch((error) => {
    if (error.name === "NotAllowedError") copyInstead();
  });
}
