import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import { icon } from "../../ui/art.ts";
import { board, type Slot } from "../../ui/board.ts";
import { situationText } from "../../ui/cards.ts";
import { button, confirmButton } from "../../ui/controls.ts";
import { changeVoteButton, coverScene } from "../../ui/cover.ts";
import type { Scene } from "../../ui/frame.ts";
import { nameTag } from "../../ui/players.ts";
import { waitingFor } from "../../ui/waiting.ts";
import { lateTalk } from "./explanations.ts";
import { hunchBoard } from "./hunches.ts";
import { emotionQuestion, spokenSituation } from "./listening.ts";
import { hasAnswered, peekButton, setUnsure, voteNote } from "./own-vote.ts";

export function voteScene(state: RoomState, actions: Actions): Scene {
  const { room, local } = state;
  const playing = room.players.filter((one) => one.playing).map((one) => one.seat);
  const mine = playing.filter((seat) => state.holds(seat));
  const awaited = room.waiting_for;
  const next = mine.find((seat) => !hasAnswered(state, seat));

  // A child's ballot says whose it is, aloud, and so needs no cover before it.
  const covered = state.shared && !state.forChildren;
  const voter = mine.find((seat) => seat === local.holder) ?? (covered ? undefined : next);
  const scene = voter
    ? ballot(state, actions, voter)
    : next
      ? coverScene(state, actions, next)
      : waiting(state, actions, mine);

  // The situation is said once, not again each time that someone votes.
  const text = room.situation && situationText(room.situation);
  const say =
    scene.yours || !mine.length ? `${text} ${scene.yours ? scene.title : ""}` : t("vote.in");
  return { ...scene, awaited, say, stage: [spokenSituation(state, actions), scene.stage] };
}

export function ballot(state: RoomState, actions: Actions, seat: string): Scene {
  const vote = (slot: Slot, unsure = false) => {
    setUnsure(state, seat, unsure);
    actions.move("vote", { seat, slot });
    actions.putDown();
  };

  const wayOut = hasAnswered(state, seat)
    ? button(t("cancel"), actions.putDown)
    : state.forChildren
      ? unsureButton(state, actions, seat, () => vote(0, true))
      : skipButton(actions, seat);
  const title = t("vote.yours", { name: state.name(seat) });
  const question = emotionQuestion(state, actions, vote, wayOut, {});
  const whose = state.forChildren && state.shared && nameTag(state.person(seat));
  return {
    ...question,
    name: "vote",
    key: seat,
    yours: true,
    title,
    aloud: title,
    hint: state.room.round === 1 && !state.forChildren && t("hint.vote"),
    stage: [whose && h("p.whose-turn", null, whose), question.stage],
  };
}

/** There is no way back into a round, and this button lies where others have just been. */
export function skipButton(actions: Actions, seat: string) {
  return confirmButton(t("skip"), t("skip.sure"), () => actions.skipRound(seat), "quiet");
}

function unsureButton({ mode }: RoomState, actions: Actions, seat: string, voteToPass: () => void) {
  const answer = mode.letsPlayersPass ? voteToPass : () => actions.skipRound(seat);
  return button([icon("help"), t("vote.unsure")], answer, { class: "unsure" });
}

function waiting(state: RoomState, actions: Actions, mine: string[]): Scene {
  const { room } = state;
  const others = state.othersAwaited;

  return {
    name: "voted",
    title: others.length ? waitingFor(state, others) : t("vote.sending"),
    hint: room.round === 1 && !state.forChildren && !mine.length && t("hint.vote.watch"),
    stage: [mine.map((seat) => voteNote(state, seat)), lateTalk(state, actions)],
    aside: hunchBoard(state, actions) ?? board(state),
    actions: mine.length > 0 && [
      peekButton(state, actions, mine[0]),
      changeVoteButton(state, actions, mine, t("vote.change"), t("vote.whose")),
    ],
  };
}
