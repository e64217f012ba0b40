/** @import {Actions} from "../../state/actions" */
/** @import {RoomState} from "../../state/room-state.js" */
/** @import {Scene} from "../../ui/frame.js" */
import { MAX_PLAYERS } from "../../generated/constants.js";
import { h } from "../../lib/dom.js";
import { formatList, t } from "../../lib/i18n.js";
import { icon } from "../../ui/art.js";
import { toneLabel } from "../../ui/cards.js";
import { button } from "../../ui/controls.js";
import { deckName } from "../../ui/deck-name.js";
import { invite } from "../../ui/invite.js";
import { startButton } from "../../ui/start-button.js";
import { shortNameList, waitingForHost } from "../../ui/waiting.js";
import { writeButton } from "../../ui/write.js";
import { openNewSeat, seatButton } from "./seats.js";
import { deckWarning, openSettings, tonePicker } from "./settings.js";

/**
 * @param {RoomState} state
 * @param {Actions} actions
 * @returns {Scene}
 */
export function lobbyScene(state, actions) {
  const { room, you } = state;
  const ready = room.players.filter((one) => !one.out).length >= 2;
  const title = you.host ? t("lobby.ready") : waitingForHost(state);

  return {
    name: "lobby",
    title: ready && !state.watching ? title : t("lobby.invite"),
    stage: [
      invite(state),
      state.watching &&
        h(
          "ol.steps",
          null,
          [1, 2, 3].map((step) => h("li", null, t(`lobby.step${step}`))),
        ),
    ],
    aside: h(".table", null, seats(state, actions), options(state, actions)),
    actions: you.host && startButton(state, actions, t("lobby.start")),
  };
}

/**
 * All eight places are always drawn, so that an arrival moves nothing.
 * @param {RoomState} state
 * @param {Actions} actions
 */
function seats(state, actions) {
  const places = Array.from({ length: MAX_PLAYERS }, (_, place) => {
    const player = state.room.players[place];
    if (player) return h("li", { key: player.seat }, seatButton(state, actions, player));
    return h("li.free", null, h("span", null, t("lobby.free")));
  });
  return h("ol.seats", { "aria-label": t("players") }, places);
}

/**
 * @param {RoomState} state
 * @param {Actions} actions
 */
function options(state, actions) {
  const { room, you } = state;
  const facts = [
    formatList(room.decks.map(deckName)),
    t("situations", { count: room.situations }),
    room.written > 0 && t("written.count", { count: room.written }),
    room.talking && t("settings.talking"),
  ];
  // It takes the place of the facts, so that a phone falling asleep moves nobody's buttons.
  const away = room.players.filter((one) => one.away && !one.out).map((one) => one.name);
  const absences =
    away.length > 0 && t("away.note", { names: shortNameList(away, 1), count: away.length });
  const tones = room.tones.map((tone) => h("li.chip", null, toneLabel(tone)));

  return [
    you.host ? tonePicker(state, actions) : h("ul.chips", { "aria-label": t("tones") }, tones),
    h(
      ".row",
      null,
      !state.watching && button([icon("plus"), t("seat.add")], () => openNewSeat(state, actions)),
      writeButton(state, actions),
      you.host && button([icon("menu"), t("settings")], () => openSettings(state, actions)),
    ),
    h("p.small.facts", null, absences || facts.filter(Boolean).join(" · ")),
    deckWarning(state),
  ];
}
