// What can be done with one seat, and adding another to this device.

/** @import {Player} from "../../generated/protocol" */
/** @import {Actions} from "../../state/actions" */
/** @import {RoomState} from "../../state/room-state.js" */
import { COLOURS } from "../../generated/constants.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { isBetweenGames } from "../../state/phases.js";
import { icon } from "../../ui/art.js";
import { button, chip, confirmButton, toggle } from "../../ui/controls.js";
import { absence, badge, nameTag, pawn } from "../../ui/players.js";
import { closeDialog, openDialog } from "../../ui/screen.js";
import { clearNameForm, nameForm } from "./join.js";

/**
 * @param {RoomState} state
 * @param {Actions} actions
 * @param {Player} player
 */
export function seatButton(state, actions, player) {
  const { seat } = player;
  const signs = [
    player.host && badge("crown", t("status.host")),
    state.firstPlayer === seat && badge("arrow", t("seat.first")),
    absence(player),
  ];
  const content = [nameTag(player), h("span.signs", null, signs)];
  const props = { key: seat, class: state.holds(seat) ? "seat mine" : "seat" };

  const mayAct = state.you.host || state.holds(seat) || (player.away && state.you.seats.length > 0);
  return mayAct
    ? button(content, () => openSeat(state, actions, seat), props)
    : h("div", props, content);
}

/**
 * @param {RoomState} state
 * @param {Actions} actions
 */
export function openNewSeat(state, actions) {
  clearNameForm(state);
  openDialog(() => {
    const here = state.you.seats.map((seat) => h("li.chip", null, nameTag(state.person(seat))));
    const content = [
      h("p.small", null, t("seat.add.hint")),
      nameForm(state, actions, t("seat.name"), t("seat.add.go")),
      h("ul.chips", null, here),
      button(t("done"), closeDialog),
    ];
    return { title: t("seat.add"), content };
  });
}

/**
 * @param {RoomState} state
 * @param {Actions} actions
 * @param {string} seat
 */
function openSeat(state, actions, seat) {
  openDialog(() => {
    const player = state.room.players.find((one) => one.seat === seat);
    if (!player) return null;

    const betweenGames = isBetweenGames(state.room);
    const content = [
      state.holds(seat) && colourPicker(state, actions, player),
      state.you.host && betweenGames && order(state, actions, seat),
      attendance(state, actions, player),
    ];
    return { title: nameTag(player), content };
  });
}

/**
 * @param {RoomState} state
 * @param {Actions} actions
 * @param {Player} player
 */
function colourPicker(state, actions, { seat, colour: own }) {
  const chips = COLOURS.map((colour) =>
    chip(pawn(colour), colour === own, () => actions.send("recolour", { seat, colour }), {
      "aria-label": t(`colour.${colour}`),
      disabled: colour !== own && state.room.players.some((one) => one.colour === colour),
    }),
  );
  return h(".colours", { role: "group", "aria-label": t("seat.colour") }, chips);
}

/**
 * @param {RoomState} state
 * @param {Actions} actions
 * @param {string} seat
 */
function order(state, actions, seat) {
  const seats = state.room.players.map((one) => one.seat);
  const place = seats.indexOf(seat);
  const move = (/** @type {number} */ by) => () => {
    const others = seats.filter((one) => one !== seat);
    others.splice((place + by + seats.length) % seats.length, 0, seat);
    actions.send("arrange", { seats: others });
  };
  const pickFirst = (/** @type {boolean} */ wanted) => actions.setFirstPlayer(wanted ? seat : null);

  return [
    h("p.small", null, t("seat.place", { place: place + 1, seats: seats.length })),
    h(
      ".row",
      null,
      button([icon("up"), t("seat.earlier")], move(-1)),
      button([icon("down"), t("seat.later")], move(1)),
    ),
    toggle(t("seat.first"), t("seat.first.hint"), state.firstPlayer === seat, pickFirst),
  ];
}

/**
 * @param {RoomState} state
 * @param {Actions} actions
 * @param {Player} player
 */
function attendance(state, actions, { seat, name, out, playing }) {
  const [own, { host }] = [state.holds(seat), state.you];
  const inRound = playing && !["recap", "over"].includes(state.room.phase);
  /** @type {(label: string, action: () => unknown) => ReturnType<typeof button>} */
  const choice = (label, action) =>
    button(label, () => {
      action();
      closeDialog();
    });

  return [
    own && inRound && choice(t("skip"), () => actions.skipRound(seat)),
    own && out && choice(t("out.back"), () => actions.send("sit_in", { seat })),
    !out && choice(t(own ? "seat.break" : "seat.sit_out"), () => actions.send("sit_out", { seat })),
    (own || host) &&
      confirmButton(t(own ? "seat.leave" : "seat.free"), t("seat.leave.sure", { name }), () =>
        actions.send("leave", { seat }),
      ),
    !own &&
      host &&
      confirmButton(t("remove"), t("remove.sure"), () => actions.send("remove", { seat })),
  ];
}
