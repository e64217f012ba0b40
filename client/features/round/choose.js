/** @import {Actions} from "../../state/actions" */
/** @import {RoomState} from "../../state/room-state.js" */
/** @import {Scene} from "../../ui/frame.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../ui/art.js";
import { board } from "../../ui/board.js";
import { situationCard } from "../../ui/cards.js";
import { button } from "../../ui/controls.js";
import { spotlight } from "./swap.js";

/**
 * @param {RoomState} state
 * @param {Actions} actions
 * @returns {Scene}
 */
export function chooseScene(state, actions) {
  const { active, round } = state.room;
  const { seat, name } = state.person(active);
  const { card } = state.you;

  if (!card) {
    return {
      name: "wait",
      title: t("choose.wait", { name }),
      hint: round === 1 && t("hint.choose.wait"),
      awaited: [seat],
      stage: spotlight(state),
      aside: board(state),
    };
  }

  const situations = card.map((one, index) =>
    situationCard(one, { key: one.text, onclick: () => actions.move("choose", { seat, index }) }),
  );
  return {
    name: "choose",
    yours: true,
    title: t("choose.yours", { name }),
    hint: round === 1 && t("hint.choose"),
    awaited: [seat],
    stage: h(".hand", { class: situations.length < 3 && "few" }, situations),
    aside: board(state, "cards"),
    actions: button([icon("redraw"), t("choose.redraw")], () => actions.move("redraw", { seat })),
  };
}
