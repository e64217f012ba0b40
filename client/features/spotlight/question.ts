// The one question: typed, or taken from a stock by whoever is stuck.

import { h } from "../../lib/dom.ts";
import { t, variants } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import { icon } from "../../ui/art.ts";
import { bindValue, button } from "../../ui/controls.ts";
import { nameTag } from "../../ui/players.ts";
import { closeDialog, openDialog } from "../../ui/screen/dialog.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { canExplain, explanation, lineForm } from "../round/explanations.ts";
import { spotlightOf } from "./pieces.ts";

/** What was typed, or where it has got to. */
export function typedQuestion(state: RoomState) {
  const { asker } = spotlightOf(state);
  const words = asker && explanation(state, asker);
  return words && h(".asked", null, nameTag(state.person(asker)), words);
}

/** Every device starts from the same one, and the next game goes on through the stock. */
export function idea({ room }: RoomState, skipped = 0) {
  const stock = variants("spotlight.ideas");
  return stock[(room.game * room.rounds + room.round + skipped) % stock.length];
}

export function questionButton(state: RoomState, actions: Actions) {
  const { asker } = spotlightOf(state);
  const typist = asker && canExplain(state, asker) ? asker : null;
  const label = typist
    ? [icon("speech"), t("spotlight.type")]
    : [icon("help"), t("spotlight.stuck")];
  return button(label, () => openQuestion(state, actions, typist));
}

/** @param seat The asker, if they can type on this device. */
function openQuestion(state: RoomState, actions: Actions, seat: string | null) {
  const { step, game, round } = state.room;
  let skipped = 0;
  const another = () => {
    skipped += 1;
    redraw();
  };
  const draft = state.draft(`question.${game}.${round}`, seat ?? "");
  const send = async (text: string) => {
    closeDialog();
    if (seat && (await actions.send("explain", { seat, round, text }))) draft.clear();
  };

  openDialog(() => {
    if (state.room.step !== step) return null;
    const offered = idea(state, skipped);
    const content = [
      seat && [
        lineForm(state, bindValue(draft, "text"), () => send(draft.text)),
        h("h3", null, t("spotlight.stuck")),
      ],
      h("q.line", { role: "status" }, offered),
      h(
        ".row",
        null,
        button([icon("redraw"), t("spotlight.another")], another),
        seat && button(t("spotlight.use"), () => send(offered)),
      ),
    ];
    return { title: t("spotlight.question", { name: state.name(state.room.active) }), content };
  });
}
