// The player in the spotlight votes, while the others guess.

import { type Child, h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import { board, type Slot } from "../../ui/board.ts";
import { button } from "../../ui/controls.ts";
import { changeVoteButton, coverScene } from "../../ui/cover.ts";
import type { Scene } from "../../ui/frame.ts";
import { nameTag } from "../../ui/players.ts";
import { waitingFor } from "../../ui/waiting.ts";
import { emotionQuestion, spokenSituation } from "../round/listening.ts";
import { hasAnswered, peekButton, voteNote } from "../round/own-vote.ts";
import { ballot, skipButton } from "../round/vote.ts";
import { ownGuessers, spotlightOf } from "./pieces.ts";

export function pickScene(state: RoomState, actions: Actions): Scene {
  const { room, local } = state;
  const { seat: active } = state.person(room.active);
  const mine = [...(state.holds(active) ? [active] : []), ...ownGuessers(state)];
  const next = mine.find((seat) => !hasPicked(state, seat));
  const holder = mine.find((seat) => seat === local.holder) ?? (state.shared ? undefined : next);

  let scene: Scene;
  if (holder === active) scene = { ...ballot(state, actions, active), hint: t("spotlight.secret") };
  else if (holder) scene = firstGuess(state, actions, holder);
  else scene = next ? coverScene(state, actions, next) : waiting(state, actions, mine);
  const stage = [spokenSituation(state, actions), scene.stage];
  return { ...scene, awaited: room.waiting_for, stage };
}

/** @param wayOut A button that does something else than guess. */
export function guessScene(
  state: RoomState,
  actions: Actions,
  seat: string,
  wayOut: Child,
  onDone = actions.putDown,
): Scene {
  const target = state.person(state.room.active);
  const guess = (slot: Slot) => {
    actions.move("guess", { seat, target: target.seat, slot });
    onDone();
  };
  const names = { name: state.name(seat), target: target.name };
  const title = t(state.shared ? "spotlight.guess.named" : "spotlight.guess", names);
  const question = emotionQuestion(state, actions, guess, wayOut, { about: nameTag(target) });
  return { ...question, name: "guess", key: seat, yours: true, title, aloud: title };
}

/** The room stops saying who has guessed once most have, so a device goes by its own guesses. */
function hasPicked(state: RoomState, seat: string) {
  return hasAnswered(state, seat) || seat in state.you.guesses || !!state.unsent("guess", seat);
}

function firstGuess(state: RoomState, actions: Actions, seat: string): Scene {
  const { putDown } = actions;
  const wayOut = hasPicked(state, seat) ? button(t("cancel"), putDown) : skipButton(actions, seat);
  const hint = state.room.round === 1 && t("spotlight.guess.hint");
  return { ...guessScene(state, actions, seat, wayOut), hint };
}

function waiting(state: RoomState, actions: Actions, mine: string[]): Scene {
  const { room, you } = state;
  const { seat: active, name } = state.person(room.active);
  const total = room.players.filter((one) => one.playing).length - 1;
  const progress = t("spotlight.progress", { count: spotlightOf(state).guessed, total });
  const others = state.othersAwaited;
  // Not in the action bar, where the button that turns the card over comes next.
  const goOn = button(t("spotlight.go_on"), () => actions.move("next"), { class: "primary" });

  return {
    name: "guessing",
    title:
      mine.length && others.length
        ? waitingFor(state, others)
        : t("spotlight.guess", { target: name }),
    hint: !mine.length && others.length > 0 && waitingFor(state, others),
    stage: [
      h("p.progress-of-guesses", null, progress),
      you.may === "next" && goOn,
      state.holds(active) && voteNote(state, active),
    ],
    aside: board(state),
    actions: mine.length > 0 && [
      state.holds(active) && peekButton(state, actions, active),
      changeVoteButton(state, actions, mine, t("vote.change"), t("vote.whose")),
    ],
  };
}
