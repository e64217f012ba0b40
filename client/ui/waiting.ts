// Who the table is waiting for.

import type { RoomView } from "../generated/protocol.ts";
import { type Child, h } from "../lib/dom.ts";
import { formatList, t } from "../lib/i18n.ts";
import type { Actions } from "../state/actions.ts";
import { hasCompany, isBetweenGames, playersIn } from "../state/phases.ts";
import type { RoomState } from "../state/room-state.ts";
import { can, seatsFor } from "../state/settings.ts";
import { button, confirmButton } from "./controls.ts";
import { deckNotice } from "./decks.ts";
import { claimAdvice } from "./devices.ts";
import type { Scene } from "./frame.ts";
import { newsButton } from "./talk-button.ts";

/** Who is holding the game up, and why this device's own players aren't in it. */
export function waitingNotes(state: RoomState, actions: Actions, scene: Scene) {
  const { room, you } = state;
  const mine = room.players.filter(({ seat }) => state.holds(seat));
  const inRound = isInRound(room);
  const late = mine.filter((one) => inRound && !one.playing && !one.out).map((one) => one.name);
  const count = you.pending.length;

  return [
    !isBetweenGames(room) && deckNotice(state, actions),
    mine
      .filter((one) => one.out)
      .map(({ seat, name }) =>
        note(
          seat,
          t("out.note", { name }),
          button(t("out.back"), () => actions.send("sit_in", { seat })),
        ),
      ),
    !scene.yours && newsButton(state, actions),
    late.length > 0 && note("late", t("late.note", { names: shortNameList(late) })),
    you.claim &&
      note(
        "claim",
        claimAdvice(state),
        button(t("cancel"), () => actions.send("claim")),
      ),
    // The lobby and a bare scene have their own place for this.
    count > 0 &&
      scene.name !== "lobby" &&
      !scene.bare &&
      h(".note", { key: "review" }, button(t("review.waiting", { count }), actions.openReview)),
    !scene.yours &&
      scene.name !== "lobby" &&
      (awayNote(state, actions, scene) || goOnButton(state, actions)),
  ];
}

/** Those whose device is gone. */
function awayNote(state: RoomState, actions: Actions, scene: Scene) {
  const { room } = state;
  const inRound = isInRound(room);
  const away = room.players.filter(
    (one) => one.away && !one.out && (!inRound || scene.awaited?.includes(one.seat)),
  );
  if (!away.length) return null;

  const names = shortNameList(away.map((one) => one.name));
  const leaveOut = () =>
    away.map(({ seat }) => actions.move("sit_out", { seat, if_awaited: inRound }));
  return note(
    "away",
    t("away.note", { names, count: away.length }),
    away.every(({ seat }) => seatsFor(state, "sit_out").includes(seat)) &&
      button(t("away.go_on"), leaveOut),
  );
}

/**
 * The quiet way on, once the game has stood still for a minute. Between games, it is `startButton`.
 */
function goOnButton(state: RoomState, actions: Actions) {
  const { room, you } = state;
  if (!can(state, "go_on") || isBetweenGames(room) || state.revealing) return null;
  const quiet = { class: "quiet" };

  if (!isInRound(room)) {
    if (you.may === "next") return null;
    return !hasCompany(room) && room.rounds_played < room.rounds
      ? confirmButton(t("end"), t("end.sure"), () => actions.move("end"))
      : button(t("go_on.next"), () => actions.move("next"), quiet);
  }

  const seats = room.waiting_for;
  // Over days, waiting is part of the game, and two people can't go on without each other.
  const pointless = !state.mode.expectsPresence && playersIn(room) - seats.length < 2;
  if (!seats.length || pointless || state.isAwaited) return null;

  const names = shortNameList(state.names(seats));
  const leaveOut = () => seats.map((seat) => actions.move("sit_out", { seat, if_awaited: true }));
  return button(t("go_on.without", { names }), leaveOut, quiet);
}

function isInRound(room: RoomView) {
  return !isBetweenGames(room) && room.phase !== "recap";
}

function note(key: string, text: string, action?: Child) {
  return h(".note", { key }, h("p", null, text), action);
}

/** "Enola and Diego", cut short for a crowd. */
export function shortNameList(names: string[], most = 2) {
  return formatList(
    names.length > most ? [names[0], t("others", { count: names.length - 1 })] : names,
  );
}

export function waitingFor(state: RoomState, seats: string[]) {
  return t("waiting.for", { names: shortNameList(state.names(seats)) });
}

/** Who can move the game on, for those who can't. */
export function waitingForHost(state: RoomState) {
  const host = state.room.players.find((one) => one.host && !one.away);
  return host ? waitingFor(state, [host.seat]) : t("waiting.screen");
}
