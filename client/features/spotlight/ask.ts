// The first guesses are shown as counts, one question is asked, and any guess can change.

import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import type { Slot } from "../../ui/board.ts";
import { askToConfirm, button } from "../../ui/controls.ts";
import { coverScene } from "../../ui/cover.ts";
import type { Scene } from "../../ui/frame.ts";
import { shownSituation } from "../../ui/situation.ts";
import { guessScene } from "./pick.ts";
import { countedCards, ownGuessers, spotlightOf } from "./pieces.ts";
import { idea, questionButton, typedQuestion } from "./question.ts";

/** On a shared device: the seats that it has yet to go round to, once it has set off. */
const newPassing = () => ({ seats: null as string[] | null });

export function askScene(state: RoomState, actions: Actions): Scene {
  const passing = state.stepState(newPassing);
  const due = ownGuessers(state).find((seat) => passing.seats?.includes(seat));
  if (!due) return questionScene(state, actions);

  const handOn = () => {
    passing.seats = passing.seats?.filter((seat) => seat !== due) ?? null;
    actions.putDown();
  };
  const scene =
    state.local.holder === due
      ? guessScene(state, actions, due, button(t("spotlight.keep"), handOn), handOn)
      : coverScene(state, actions, due);
  return { ...scene, stage: [shownSituation(state), typedQuestion(state), scene.stage] };
}

function questionScene(state: RoomState, actions: Actions): Scene {
  const { room, you, shared } = state;
  const { seat: target, name } = state.person(room.active);
  const { asker } = spotlightOf(state);
  const guessers = ownGuessers(state);
  const [seat] = shared ? [] : guessers;
  const answers = state.holds(target);

  const pick = (slot: Slot) => actions.move("guess", { seat, target, slot });
  const own =
    seat && !state.wasShared ? (state.unsent("guess", seat)?.slot ?? you.guesses[seat]) : null;
  const names = { asker: state.name(asker), name };
  const title =
    seat === asker
      ? t("spotlight.ask.yours", names)
      : t(answers && !shared ? "spotlight.answer" : "spotlight.ask", names);
  const suggestion =
    state.watching && h(".asked", null, t("spotlight.stuck"), h("q.line", null, idea(state)));

  return {
    name: "ask",
    yours: answers || state.holds(asker),
    title,
    aloud: title,
    hint: t(seat ? "spotlight.rule.guess" : "spotlight.rule"),
    awaited: [target],
    stage: [shownSituation(state), typedQuestion(state) || suggestion],
    aside: countedCards(state, own, seat ? pick : undefined),
    actions: [
      guessers.length > 0 && questionButton(state, actions),
      lastSteps(state, actions, shared ? guessers : []),
    ],
  };
}

/** The device goes round to all its guessers, since the counts would give away a lone change. */
function lastSteps(state: RoomState, actions: Actions, guessers: string[]) {
  const { seat, name } = state.person(state.room.active);
  const passing = state.stepState(newPassing);
  const goRound = () => {
    passing.seats = guessers;
    actions.putDown();
  };
  if (guessers.length && !passing.seats) {
    return button(t("spotlight.again"), goRound, { class: "primary" });
  }

  const label = state.shared ? t("spotlight.turn.named", { name }) : t("spotlight.turn");
  const props = { class: ["primary", state.unsent("reveal", seat) && "unsent"] };
  const turn = () => actions.move("reveal", { seat });
  // It comes where the button that changes a vote just was, and there is no way back.
  const ask = () => askToConfirm(label, t("spotlight.turn.hint"), { [label]: turn });
  return state.holds(seat) && button(label, state.shared ? turn : ask, props);
}
