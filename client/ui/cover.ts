// Whose hands a device is in: the cover between two players' secrets, and taking it back.

import { h } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import type { Actions } from "../state/actions.ts";
import type { RoomState } from "../state/room-state.ts";
import { icon } from "./art.ts";
import { cardBack } from "./cards.ts";
import { button } from "./controls.ts";
import type { Scene } from "./frame.ts";
import { keepNames, nameTag, pawn } from "./players.ts";
import { closeDialog, openDialog } from "./screen/dialog.ts";

/**
 * Its button sets `state.local.holder`, which is forgotten when the device is put down.
 * @param person For a seat that the room gives no name.
 */
export function coverScene(
  state: RoomState,
  actions: Actions,
  seat: string,
  { name, colour }: { name: string; colour: string } = state.person(seat),
): Scene {
  const take = () => actions.setLocal({ holder: seat });
  const label = keepNames(state, t("cover.me", { name }));
  return {
    name: "cover",
    yours: true,
    title: t("cover.pass", { name }),
    aside: h(".cover", null, cardBack(), pawn(colour), h("p", null, t("cover.secret"))),
    actions: button(label, take, { key: seat, class: "primary" }),
  };
}

/**
 * Gives the device back to a player who has voted.
 * @param whose The question that a shared device asks first.
 */
export function changeVoteButton(
  state: RoomState,
  actions: Actions,
  seats: string[],
  label: string,
  whose: string,
) {
  const { round } = state.room;
  const handTo = (seat: string) => {
    actions.setLocal({ holder: seat });
    closeDialog();
  };
  const sheet = () => {
    if (state.room.phase !== "vote" || state.room.round !== round) return null;
    const content = seats.map((seat) => button(nameTag(state.person(seat)), () => handTo(seat)));
    return { title: whose, content };
  };
  const change = () => (state.shared ? openDialog(sheet) : handTo(seats[0]));
  return button([icon("redraw"), label], change);
}
