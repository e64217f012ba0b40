import type { Player } from "../generated/protocol.ts";
import { h, type Props } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { SERVERLESS } from "../lib/serverless.ts";
import type { Actions } from "../state/actions.ts";
import type { RoomState } from "../state/room-state.ts";
import { can, seatsFor } from "../state/settings.ts";
import { button } from "./controls.ts";
import { absence, badge, nameTag } from "./players.ts";

export function seatList(state: RoomState, actions: Actions, props?: Props) {
  const seats = state.room.players.map((player) =>
    h("li", { key: player.seat }, seatButton(state, actions, player)),
  );
  return h("ol.seats", props, seats);
}

/** A player's seat, which opens if this device can do anything with it. */
function seatButton(state: RoomState, actions: Actions, player: Player) {
  const { seat } = player;
  const signs = [
    player.host && !SERVERLESS && badge("crown", t("status.host")),
    state.firstPlayer === seat && badge("arrow", t("seat.first")),
    absence(player),
  ];
  const content = [nameTag(player), h("span.signs", null, signs)];
  const props = { key: seat, class: state.holds(seat) ? "seat mine" : "seat" };

  const mayAct =
    state.holds(seat) || can(state, "arrange") || seatsFor(state, "sit_out").includes(seat);
  return mayAct ? button(content, () => actions.openSeat(seat), props) : h("div", props, content);
}
