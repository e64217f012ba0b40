import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import type { Slot } from "../../ui/board.ts";
import { emotionFace, emotionName } from "../../ui/cards.ts";
import { button } from "../../ui/controls.ts";
import type { Scene } from "../../ui/frame.ts";
import { nameTag } from "../../ui/players.ts";
import { shownSituation } from "../../ui/situation.ts";
import { hunchAbout } from "../round/hunches.ts";
import { emotionQuestion } from "../round/listening.ts";
import { betweenReveals, revealScene } from "../round/reveal.ts";

export function guessScene(state: RoomState, actions: Actions): Scene {
  const { room, you, local } = state;
  const { seat, name } = state.person(room.guesser);
  const hint = room.round === 1 && t("hint.guess");

  if (!state.holds(seat)) {
    return betweenReveals(state, actions, seat, t("guess.wait", { name }), hint);
  }
  if (room.guesses.length && !local.ready) {
    // The one just revealed guesses next, and first has their say.
    const say = t("guess.yours", { name });
    return { ...revealScene(state, actions), say, yours: true, awaited: [seat] };
  }

  const scene = { yours: true, awaited: [seat], stage: shownSituation(state) };
  const alone = you.targets.length === 1;
  // The first guess comes where a vote or a hunch just was, so even a lone target is tapped first.
  const target = alone && local.ready ? you.targets[0] : local.target;
  if (!target || !you.targets.includes(target)) {
    const title = t(alone ? "guess.yours" : "guess.whom", { name });
    return { ...scene, name: "target", title, aloud: title, hint, aside: targets(state, actions) };
  }

  const back = () => actions.setLocal({ target: undefined, picked: undefined });
  const hunch = hunchAbout(state, target);
  const question = emotionQuestion(
    state,
    actions,
    (slot: Slot) => actions.move("guess", { seat, target, slot }),
    !alone && button(t("guess.other"), back, { class: "quiet" }),
    {
      about: nameTag(state.person(target)),
      chosen: hunch,
      unsent: state.unsent("guess", seat)?.slot,
    },
  );
  const title = t(state.shared ? "guess.what.named" : "guess.what", {
    name,
    target: state.name(target),
  });
  const offer =
    hunch !== null && t("hunch.offer", { emotion: emotionName(room.board[hunch].emotion) });
  return {
    ...scene,
    ...question,
    name: "guess",
    key: target,
    title,
    aloud: title,
    // Unless the screen before has given it.
    hint: offer || (!local.target && hint),
    stage: [scene.stage, question.stage],
  };
}

function targets(state: RoomState, actions: Actions) {
  const buttons = state.you.targets.map((target) => {
    const card = state.room.board[hunchAbout(state, target) ?? -1];
    const label = [nameTag(state.person(target)), card && emotionFace(card)];
    const props = { key: target, class: state.you.targets.length === 1 && "primary" };
    return button(label, () => actions.setLocal({ target }), props);
  });
  return h(".targets", { role: "group", "aria-label": t("players") }, buttons);
}
