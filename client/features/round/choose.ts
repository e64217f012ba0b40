import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import { icon } from "../../ui/art.ts";
import { board } from "../../ui/board.ts";
import { situationCard } from "../../ui/cards.ts";
import { button } from "../../ui/controls.ts";
import type { Scene } from "../../ui/frame.ts";
import { countdown } from "./countdown.ts";
import { lateTalk } from "./explanations.ts";
import { activePlayer } from "./swap.ts";

const DEALING_MS = 1200;

export function chooseScene(state: RoomState, actions: Actions): Scene {
  const { active, round, step, boards } = state.room;
  const { seat, name } = state.person(active);
  const { card } = state.you;
  const playTheOnlyOne = () => actions.ask("choose", { seat, index: 0, step });

  if (!card || (card.length === 1 && state.forChildren)) {
    const teach = round === 1 && boards !== "fitting" && !state.forChildren;
    return {
      name: "wait",
      title: t("choose.wait", { name }),
      hint: teach && t("hint.choose.wait"),
      awaited: [seat],
      stage: [lateTalk(state, actions), activePlayer(state)],
      aside: board(state),
      timer: !!card && { key: step, ms: DEALING_MS, onTime: playTheOnlyOne },
    };
  }

  const [choosing, redrawing] = [state.unsent("choose", seat), state.unsent("redraw", seat)];
  const situations = card.map((one, index) =>
    situationCard(one, {
      key: one.text,
      class: index === choosing?.index && "unsent",
      onclick: () => actions.move("choose", { seat, index }),
    }),
  );
  const redraw = () => actions.move("redraw", { seat });

  // One situation is no choice. It is only shown for long enough to be turned down.
  const single = card.length === 1;
  const { timer, bar } = countdown(state, playTheOnlyOne);
  const running = single && !choosing && !redrawing;
  return {
    name: "choose",
    yours: true,
    title: t(single ? "choose.single" : "choose.yours", { name }),
    hint: round === 1 && t(single ? "hint.choose.single" : "hint.choose"),
    awaited: [seat],
    timer: running && timer,
    stage: [h(".hand", { class: card.length < 3 && "few" }, situations), running && bar],
    aside: board(state, "cards"),
    actions: button([icon("redraw"), t("choose.redraw")], redraw, {
      class: redrawing && "unsent",
      "data-meaning": `redraw ${step}`,
    }),
  };
}
