import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import { board, meaningsButton, pickingBoard } from "../../ui/board.ts";
import { cardBack } from "../../ui/cards.ts";
import type { Scene } from "../../ui/frame.ts";
import { pawn } from "../../ui/players.ts";
import { lateTalk } from "./explanations.ts";

export function swapScene(state: RoomState, actions: Actions): Scene {
  const { round } = state.room;
  const { seat: active, name } = state.person(state.room.active);

  if (!state.holds(active)) {
    return {
      name: "wait",
      title: t("swap.wait", { name }),
      hint: round === 1 && t("hint.swap.wait"),
      awaited: [active],
      stage: [lateTalk(state, actions), activePlayer(state)],
      aside: board(state),
    };
  }

  const unsent = state.unsent("swap", active)?.slot;
  return {
    name: "swap",
    yours: true,
    title: t("swap.yours", { name }),
    hint: round === 1 && t("hint.swap"),
    awaited: [active],
    stage: lateTalk(state, actions),
    aside: pickingBoard(state, (slot) => actions.move("swap", { seat: active, slot }), { unsent }),
    actions: meaningsButton(state),
  };
}

/** The active player and their cards, while there is no situation to look at. */
export function activePlayer(state: RoomState) {
  const backs = [-1, 1, 0].map((n) => h(".held", { vars: { n } }, cardBack()));
  return h(".active-player", null, backs, pawn(state.person(state.room.active).colour));
}
