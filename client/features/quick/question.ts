// A seat's turn: its vote, its guess, and then both together, with room to say why.

import { MAX_REPLY } from "../../generated/constants.ts";
import { h } from "../../lib/dom.ts";
import { errorText, t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import { giveBack } from "../../state/returned.ts";
import type { RoomState } from "../../state/room-state.ts";
import { meaningsButton, pickingBoard, type Slot } from "../../ui/board.ts";
import { emotionCard, situationCard, situationText } from "../../ui/cards.ts";
import { bindValue, button, confirmButton, excessOf, form, textBox } from "../../ui/controls.ts";
import type { Scene } from "../../ui/frame.ts";
import { nameTag } from "../../ui/players.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { toast } from "../../ui/screen/toast.ts";
import { shownSituation } from "../../ui/situation.ts";
import type { Answer } from "./answer.ts";

export function questionScene(state: RoomState, actions: Actions, answer: Answer): Scene {
  const { vote, guess, redo } = answer.picks;
  const needsGuess = answer.hasGuess && (guess === undefined || redo === "guess");

  let scene: Scene;
  if (vote === undefined || redo === "vote") scene = voting(state, actions, answer);
  else scene = needsGuess ? guessing(state, answer) : checking(state, actions, answer);
  return { ...scene, key: String(state.room.round), yours: !answer.isGiven };
}

function voting(state: RoomState, actions: Actions, answer: Answer): Scene {
  const { situation, round } = state.room;
  const title = t("quick.vote", { name: state.name(answer.seat) });
  return {
    name: "vote",
    title,
    say: `${situation ? situationText(situation) : ""} ${title}`,
    hint: round === 1 && t("quick.vote.hint"),
    stage: shownSituation(state),
    stageClass: "asking",
    aside: pickingBoard(state, (vote) => pick(answer, { vote }), { chosen: answer.picks.vote }),
    actions: [
      meaningsButton(state),
      cancelButton(actions, answer) || skipButton(state, actions, answer),
    ],
  };
}

function guessing(state: RoomState, answer: Answer): Scene {
  const { target } = answer;
  const marks = { chosen: answer.picks.guess, about: target && nameTag(state.person(target)) };
  const title = t("quick.guess", { name: targetName(state, answer) });
  return {
    name: "guess",
    title,
    aloud: title,
    hint: state.room.round === 1 && t("quick.guess.hint"),
    stage: bareSituation(state),
    stageClass: "asking",
    aside: pickingBoard(state, (guess) => pick(answer, { guess }), marks),
    actions: [
      button(t("quick.back"), () => pick(answer, { redo: "vote" }), { class: "quiet" }),
      meaningsButton(state),
    ],
  };
}

function checking(state: RoomState, actions: Actions, answer: Answer): Scene {
  const { room, you } = state;
  const { seat, target } = answer;
  const mayType = room.typed !== "off" && !you.silenced;

  const send = async () => {
    const { picks } = answer;
    const { vote = 0, guess = vote } = picks;
    const text = (mayType && picks.text.trim()) || null;
    if (excessOf(text, MAX_REPLY)) return;

    const { step } = room;
    const reply = actions.ask("answer", { seat, target, vote, guess, text, step });
    answer.discard();
    actions.putDown();

    const refusal = await reply;
    if (!refusal) return;
    // While its question is open, a refused answer can be mended.
    const isOpen = state.room.step === step;
    if (isOpen) answer.change(picks);
    if (isOpen || !giveBack(state, { seat, text }, refusal.code)) toast(errorText(refusal.code));
    redraw();
  };

  const why = textBox(t("quick.why"), MAX_REPLY, bindValue(answer, "text"));
  return {
    name: "check",
    title: t("quick.check"),
    hint: room.round === 1 && t("quick.check.hint"),
    aloud: t("quick.check"),
    stage: bareSituation(state),
    aside: h(
      ".answer",
      null,
      h(
        ".picks",
        null,
        picked(state, answer, "vote"),
        answer.hasGuess && picked(state, answer, "guess"),
      ),
      mayType && form(send, why),
    ),
    actions: [cancelButton(actions, answer), button(t("quick.send"), send, { class: "primary" })],
  };
}

/** Without the note for the player whom it names, which is about their vote. */
function bareSituation({ room }: RoomState) {
  return room.situation && situationCard(room.situation);
}

function targetName(state: RoomState, { target }: Answer) {
  return target ? state.name(target) : t("daily.partner");
}

function pick(answer: Answer, change: Parameters<Answer["change"]>[0]) {
  answer.change({ redo: undefined, ...change });
  redraw();
}

function picked(state: RoomState, answer: Answer, which: "vote" | "guess") {
  const slot = answer.picks[which] as Slot;
  const label =
    which === "vote" ? t("quick.mine") : t("quick.theirs", { name: targetName(state, answer) });
  return h(
    "button.pick",
    { type: "button", key: which, onclick: () => pick(answer, { redo: which }) },
    emotionCard(state.room.board[slot], slot),
    h("span.small", null, label),
  );
}

/** Leaves the answer that was given as it is. */
function cancelButton(actions: Actions, answer: Answer) {
  const cancel = () => {
    answer.discard();
    actions.putDown();
  };
  return answer.isGiven && button(t("cancel"), cancel, { class: "quiet" });
}

/** It asks first, since "Next question" was in this place a moment ago. */
function skipButton(state: RoomState, actions: Actions, answer: Answer) {
  const { room } = state;
  const skip = () => {
    // The next round may have opened while the question was on screen.
    if (state.room.step !== room.step) return;
    answer.discard();
    actions.skipRound(answer.seat);
  };
  const others = room.players.filter(({ playing }) => playing).length - 1;
  const consequence = t(others > 1 ? "quick.skip.sure" : "quick.skip.pair");
  return confirmButton(t("skip"), consequence, skip, "quiet");
}
