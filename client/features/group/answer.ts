// An open round, for those who answer: what I would feel, then what most of us picked.

import { COLOURS, SEATS_PER_GROUP_DEVICE } from "../../generated/constants.ts";
import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import { icon } from "../../ui/art.ts";
import { meaningsButton, pickingBoard, type Slot } from "../../ui/board.ts";
import { cardBack, emotionName, situationText } from "../../ui/cards.ts";
import { button } from "../../ui/controls.ts";
import { coverScene } from "../../ui/cover.ts";
import type { Scene } from "../../ui/frame.ts";
import { pawn } from "../../ui/players.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { shownSituation } from "../../ui/situation.ts";
import { halfMark, halfName, halfOf, ownHalf } from "./halves.ts";
import { answerCount, countdown, ticking } from "./progress.ts";
import { answeringOf, groupOf, isPassedRound } from "./roles.ts";
import { lineButton } from "./talk.ts";

type Answer = { vote: Slot; guess: Slot } | "pass";

/** What has been tapped and not yet sent. */
type Ballot = { vote?: Slot; complete?: Answer };

const newTurn = () => ({ ballot: {} as Ballot });

export function answerScene(state: RoomState, actions: Actions): Scene {
  const { room } = state;
  const scene = currentStep(state, actions);
  const read = scene.name === "vote" && room.situation ? situationText(room.situation) : "";
  return {
    ...scene,
    say: `${read} ${scene.title}`,
    stage: [shownSituation(state), scene.yours && countdown(state), scene.stage],
    timer: ticking(state),
  };
}

function currentStep(state: RoomState, actions: Actions) {
  const next = nextSeat(state);
  const holder = state.you.seats.find((seat) => seat === state.local.holder);
  const seat = holder ?? (isPassedRound(state) ? undefined : next);
  const turn = state.stepState(newTurn);
  if (!seat) {
    // Whoever picks a shared device up finds nothing of the last one's choices.
    turn.ballot = {};
    return next ? cover(state, actions, next) : waiting(state, actions);
  }

  const { vote, complete } = turn.ballot;
  if (complete) return checking(state, actions, seat, complete);
  return vote === undefined ? feeling(state, actions, seat) : guessing(state, actions, seat, vote);
}

/** The first of this device's that has not answered. */
function nextSeat(state: RoomState) {
  return state.you.seats.find((seat) => !answerOf(state, seat));
}

/** One that is still on its way counts, so that a tablet can be passed on at once. */
function answerOf(state: RoomState, seat: string): Answer | undefined {
  const { votes, guesses, passed } = state.you;
  if (state.unsent("pass", seat)) return "pass";
  const stored =
    seat in votes ? ({ vote: votes[seat], guess: guesses[seat] } as Answer) : undefined;
  return state.unsent("answer", seat) ?? (passed.includes(seat) ? "pass" : stored);
}

/** Those who share a device are told apart by a number, which never leaves it. */
function numbered({ you }: RoomState, seat?: string) {
  const index = seat ? you.seats.indexOf(seat) : you.seats.length;
  const name = t("answer.number", { number: index + 1 });
  return { name, colour: COLOURS[index % COLOURS.length] };
}

function cover(state: RoomState, actions: Actions, seat: string): Scene {
  const person = numbered(state, seat);
  return { ...coverScene(state, actions, seat, person), title: t("answer.cover", person) };
}

/** Where a whole class takes turns on the leader's device, the open round is the cover. */
export function nextTurn(state: RoomState, actions: Actions) {
  const { seats, owner } = state.you;
  if (!owner || answeringOf(state) !== "one_device") return null;

  const free = nextSeat(state);
  if (!free && seats.length >= SEATS_PER_GROUP_DEVICE) return null;

  const person = numbered(state, free);
  const take = () => takeTurn(state, actions, free);
  return {
    // Another of the leader's screens may be the one that goes round.
    title: seats.length || !groupOf(state).answered ? t("answer.cover", person) : undefined,
    button: button(t("cover.me", person), take, { class: "primary" }),
  };
}

/** On a leader's device. With no `seat`, a new one is taken. */
export async function takeTurn(state: RoomState, actions: Actions, seat?: string) {
  if (!seat && (state.pending("sit").length || !(await actions.send("sit")))) return;

  setBallot(state, {});
  actions.setLocal({ holder: seat ?? nextSeat(state) });
}

function whoseTurn(state: RoomState, seat: string, step: number) {
  const { name, colour } = numbered(state, seat);
  const who = isPassedRound(state) && [pawn(colour), " ", t("answer.turn", { name }), " · "];
  return h(`p.whose-turn.step-${step}`, null, who, t("answer.step", { step }));
}

function setBallot(state: RoomState, ballot: Ballot) {
  state.stepState(newTurn).ballot = ballot;
  redraw();
}

function putDown(actions: Actions) {
  actions.setLocal({ holder: undefined, peeking: false });
}

function send(state: RoomState, actions: Actions, seat: string, answer: Answer) {
  if (answer === "pass") actions.move("pass", { seat });
  else actions.move("answer", { seat, ...answer });
  setBallot(state, {});
  putDown(actions);
}

/** A shared device's answer is final, so it waits to be checked. */
function finish(state: RoomState, actions: Actions, seat: string, complete: Answer) {
  if (isPassedRound(state)) setBallot(state, { complete });
  else send(state, actions, seat, complete);
}

function feeling(state: RoomState, actions: Actions, seat: string): Scene {
  return {
    name: "vote",
    yours: true,
    title: t("answer.feel"),
    hint: state.room.round === 1 && t("answer.feel.hint"),
    stage: [whoseTurn(state, seat, 1), ownHalf(state, seat)],
    aside: pickingBoard(state, (vote) => setBallot(state, { vote })),
    actions: [
      meaningsButton(state),
      answerOf(state, seat) && button(t("cancel"), () => putDown(actions), { class: "quiet" }),
      button(t("answer.pass"), () => finish(state, actions, seat, "pass"), { class: "quiet" }),
    ],
  };
}

function guessing(state: RoomState, actions: Actions, seat: string, vote: Slot): Scene {
  const back = () => setBallot(state, {});
  const other = 1 - halfOf(state, seat);
  const { halves } = groupOf(state);
  const about = halves
    ? [halfMark(other), " ", halfName(other)]
    : [icon("people"), " ", t("answer.everyone")];
  return {
    name: "guess",
    yours: true,
    title: halves ? t("answer.guess.half", { half: halfName(other) }) : t("answer.guess"),
    stageClass: "group-guess",
    stage: whoseTurn(state, seat, 2),
    aside: pickingBoard(state, (guess) => finish(state, actions, seat, { vote, guess }), { about }),
    actions: [button(t("answer.back"), back, { class: "quiet" }), meaningsButton(state)],
  };
}

function checking(state: RoomState, actions: Actions, seat: string, answer: Answer): Scene {
  return {
    name: "check",
    yours: true,
    title: t("answer.check"),
    hint: t("answer.check.hint"),
    aside: h(".answered", null, h("p.head-total", null, inWords(state, answer))),
    actions: [
      button([icon("redraw"), t("answer.change")], () => setBallot(state, {})),
      button(t("answer.send"), () => send(state, actions, seat, answer), { class: "primary" }),
    ],
  };
}

function waiting(state: RoomState, actions: Actions): Scene {
  const { seats } = state.you;
  const unsent = seats.some((seat) => state.unsent("answer", seat) ?? state.unsent("pass", seat));
  const own = !state.shared && answerOf(state, seats[0]);
  const change = () => actions.setLocal({ holder: seats[0] });

  // A pass looks like any answer from the next chair.
  return {
    name: "voted",
    title: t(unsent ? "answer.unsent" : "answer.in"),
    hint: t("answer.in.hint"),
    aside: h(".answered", null, answerCount(state), own && peek(state, actions, own)),
    actions: [
      lineButton(state, actions),
      own && button([icon("redraw"), t("answer.change")], change),
    ],
  };
}

function peek(state: RoomState, actions: Actions, answer: Answer) {
  const { peeking } = state.local;
  const label = [cardBack(), h("span", null, peeking ? inWords(state, answer) : t("answer.peek"))];
  const props = { key: "peek", class: "own-answer", "aria-expanded": Boolean(peeking) };
  return button(label, () => actions.setLocal({ peeking: !peeking }), props);
}

function inWords({ room }: RoomState, answer: Answer) {
  if (answer === "pass") return t("answer.passed");
  const name = (slot: number) => emotionName(room.board[slot].emotion);
  return t("answer.given", { vote: name(answer.vote), guess: name(answer.guess) });
}
