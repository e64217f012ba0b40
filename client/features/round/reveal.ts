// The reveal: the guess lands, a beat, the card turns, and its owner is invited to say why.

import { h } from "../../lib/dom.ts";
import { t, variants } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import { outcomeOf, type Reveal, reveals } from "../../state/reveals.ts";
import type { RoomState } from "../../state/room-state.ts";
import { icon } from "../../ui/art.ts";
import { board } from "../../ui/board.ts";
import { emotionCard, emotionName, flippingCard } from "../../ui/cards.ts";
import { button } from "../../ui/controls.ts";
import type { Scene } from "../../ui/frame.ts";
import { keepNames, nameTag } from "../../ui/players.ts";
import { shownSituation } from "../../ui/situation.ts";
import { track } from "../../ui/track.ts";
import { hunchBoard, hunchButton, isHunching, tableThought, thoughtInWords } from "./hunches.ts";
import { talkAbout, talkButtons } from "./talk.ts";

const SPARKS = 12;

export function revealScene(state: RoomState, actions: Actions): Scene {
  const { room, revealing } = state;
  const reveal = reveals(room).at(-1) as Reveal;
  const { by, target, guess, vote } = reveal;
  const turned = revealing !== "beat";
  const shown = turned && vote !== null;

  const name = state.name(target);
  const opening = by
    ? t("reveal.guess", { name: state.name(by), target: name })
    : t("reveal.share", { name });
  const outcome = shown
    ? t("reveal.vote", { name, emotion: emotionName(room.board[vote].emotion) })
    : t("reveal.pass", { name });
  const guessed = guess === undefined ? "" : emotionName(room.board[guess].emotion);
  const explained = room.lines.some((one) => one.seat === target);
  const invitation = shown && !explained ? t("reveal.why", { name }) : "";
  const told = [`${outcome}.`, verdict(state, reveal), thoughtInWords(state, reveal)];

  return {
    name: "reveal",
    hint: room.round === 1 && room.guesses.length === 1 && !state.forChildren && t("hint.reveal"),
    title: turned ? outcome : opening,
    say: turned ? told.filter(Boolean).join(" ") : `${opening} ${guessed}`,
    aloud: revealing === "turned" && `${told.join(" ")} ${invitation}`,
    stage: [
      shownSituation(state),
      cards(state, reveal, shown),
      h(
        ".verdict",
        null,
        turned &&
          h("p", null, h("b", null, verdict(state, reveal)), " ", keepNames(state, invitation)),
        shown && tableThought(state, reveal),
        shown && talkAbout(state, target),
      ),
    ],
    actions: shown && [
      talkButtons(state, actions, target),
      readyButton(state, actions) || hunchButton(state),
    ],
  };
}

/**
 * The last reveal stays up until the next one.
 * @param seat Whose turn it is.
 */
export function betweenReveals(
  state: RoomState,
  actions: Actions,
  seat: string,
  title: string,
  hint: string | false,
): Scene {
  const { room } = state;
  const scene = { title, say: title, awaited: [seat] };
  const last = reveals(room).length > 0 && revealScene(state, actions);
  if (last && !isHunching(state)) return { ...last, ...scene };

  return {
    ...scene,
    name: "wait",
    hint,
    stage: shownSituation(state),
    aside: hunchBoard(state, actions) ?? board(state),
    actions: last && hunchButton(state),
  };
}

/** It takes its place as the card turns, so that it pushes no other button aside later. */
function readyButton(state: RoomState, actions: Actions) {
  const props = { class: "primary", disabled: !!state.revealing };
  const ready = () => actions.setLocal({ ready: true });
  return state.holds(state.room.guesser) && button(t("guess.ready"), ready, props);
}

function verdict(state: RoomState, { target, vote }: Reveal) {
  const { room } = state;
  const outcome = outcomeOf(room);
  if (!outcome) return vote === null ? t("reveal.fine") : "";

  const { kind, count } = outcome;
  if (kind === "run") return t("reveal.run", { count });
  if (kind === "fooled") return t("reveal.fooled", { name: state.name(target) });
  // Every device picks the same words.
  const choices = variants(`reveal.${kind}`);
  return choices[(room.round + room.guesses.length) % choices.length];
}

function cards(state: RoomState, { by, target, guess, vote }: Reveal, shown: boolean) {
  const { board: slots } = state.room;
  const match = shown && guess === vote;
  const sparks = Array.from({ length: SPARKS }, (_, n) => h("i", { vars: { turn: n / SPARKS } }));
  const classes = [
    state.revealing === "beat" && "beat",
    shown && `is-${outcomeOf(state.room)?.kind}`,
    match && "match",
    !by && "unguessed",
  ];
  const who = (seat: string | undefined, role: string) => [
    nameTag(state.person(seat)),
    by && h("small", null, role),
  ];

  return h(
    ".reveal",
    { key: target, class: classes },
    guess !== undefined && [
      h("p.guesser", null, who(by, t("reveal.guessed"))),
      h(".guessed", null, emotionCard(slots[guess], null)),
      h("span.between", { "aria-hidden": true }, match ? ["+1", sparks] : icon("arrow")),
      // It is there from the start, unseen, so that its marker has a square to move from.
      track(state),
    ],
    h(".voted", null, flippingCard(shown && vote !== null && emotionCard(slots[vote], null))),
    h("p.voter", null, who(target, t("reveal.voted"))),
  );
}
