// Who the table is waiting for.

/** @import {Child} from "../lib/dom.js" */
/** @import {Actions} from "../state/actions" */
/** @import {RoomState} from "../state/room-state.js" */
/** @import {Scene} from "./frame.js" */
import { h } from "../lib/dom.js";
import { formatList, t } from "../lib/i18n.js";
import { button } from "./controls.js";

/**
 * Who is holding the game up, and why this device's own players aren't in it.
 * @param {RoomState} state
 * @param {Actions} actions
 * @param {Scene} scene
 */
export function waitingNotes(state, actions, scene) {
  const { room, you } = state;
  const mine = room.players.filter(({ seat }) => state.holds(seat));
  const inRound = !["lobby", "recap", "over"].includes(room.phase);
  const late = mine.filter((one) => inRound && !one.playing && !one.out).map((one) => one.name);
  const away = room.players.filter(
    (one) => one.away && !one.out && (!inRound || scene.awaited?.includes(one.seat)),
  );
  const names = shortNameList(away.map((one) => one.name));
  const goOn = () => away.map(({ seat }) => actions.send("sit_out", { seat }));

  return [
    mine
      .filter((one) => one.out)
      .map(({ seat, name }) =>
        note(
          seat,
          t("out.note", { name }),
          button(t("out.back"), () => actions.send("sit_in", { seat })),
        ),
      ),
    late.length > 0 && note("late", t("late.note", { names: shortNameList(late) })),
    away.length > 0 &&
      !scene.yours &&
      scene.name !== "lobby" &&
      note(
        "away",
        t("away.note", { names, count: away.length }),
        (you.host || mine.length > 0) && button(t("away.go_on"), goOn),
      ),
  ];
}

/**
 * @param {string} key
 * @param {string} text
 * @param {Child} [action]
 */
function note(key, text, action) {
  return h(".note", { key }, h("p", null, text), action);
}

/**
 * "Enola and Diego", cut short for a crowd.
 * @param {string[]} names
 * @param {number} [most]
 */
export function shortNameList(names, most = 2) {
  return formatList(
    names.length > most ? [names[0], t("others", { count: names.length - 1 })] : names,
  );
}

/**
 * @param {RoomState} state
 * @param {string[]} seats
 */
export function waitingFor(state, seats) {
  return t("waiting.for", { names: shortNameList(seats.map((seat) => state.name(seat))) });
}

/**
 * Who can move the game on, for those who can't.
 * @param {RoomState} state
 */
export function waitingForHost(state) {
  const hosts = state.room.players.filter((one) => one.host && !one.away);
  return hosts.length
    ? waitingFor(
        state,
        hosts.slice(0, 1).map((one) => one.seat),
      )
    : t("waiting.screen");
}
