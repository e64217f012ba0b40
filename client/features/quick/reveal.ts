// A round's reveal. The votes turn one by one, and stay until their reader moves on.

import { MAX_LINE, PILES } from "../../generated/constants.ts";
import type { Emotion, PastRound, Person, Pile, RevealedVote } from "../../generated/protocol.ts";
import { h, type Props } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import { markSeen, unseenReveal } from "../../state/catching-up.ts";
import { lineOf, personIn } from "../../state/games.ts";
import type { RoomState } from "../../state/room-state.ts";
import { cssDuration } from "../../ui/art.ts";
import { emotionCard, emotionName, flippingCard, situationText } from "../../ui/cards.ts";
import { button } from "../../ui/controls.ts";
import type { Scene } from "../../ui/frame.ts";
import { quote } from "../../ui/past-round.ts";
import { nameTag } from "../../ui/players.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { shownSituation } from "../../ui/situation.ts";
import { talkButton } from "../../ui/talk-button.ts";

type Reveal = NonNullable<ReturnType<typeof unseenReveal>> & { round: PastRound };

/** A TV stays on a reveal for `--hold`, times this, and once more for every so many letters. */
const TV_HOLDS = 3;
const LETTERS_A_HOLD = 60;
const MOST_TV_HOLDS = 10;

const newProgress = () => ({ of: "", turned: 0 });

export function revealScene(
  state: RoomState,
  actions: Actions,
  { game, round, after }: Reveal,
): Scene {
  const key = `${game.number}.${round.number}`;
  const progress = state.pageState(newProgress);
  const turned = progress.of === key ? progress.turned : 0;
  const votes = inOrder(state, round);
  const done = turned >= votes.length;
  const points = votes.filter((vote) => isMatch(round, vote)).length;

  const turn = () => {
    Object.assign(progress, { of: key, turned: turned + 1 });
    actions.chime(isMatch(round, votes[turned]) ? "match" : "surprise");
  };
  const moveOn = () => {
    markSeen(state, round.number);
    // Any command keeps the server from telling this device what it has just seen.
    if (state.you.reminded) {
      actions.ask("mark_read", { game: game.number, round: round.number, version: 0 });
    }
    const { situation } = state.room;
    if (situation && !game.over && !unseenReveal(state)) {
      actions.speak({ text: situationText(situation), lang: situation.lang });
    }
    redraw();
  };

  // Children hear each vote read out, and a crowd would tire of a full beat for each.
  const pace = state.forChildren && turned > 0 ? 2.5 : votes.length > 4 ? 0.6 : 1;
  const beat = cssDuration("beat") * pace;
  const label = t(after ? "quick.next_reveal" : whatFollows(state, game.over));
  const outcome = points
    ? t("quick.points", { round: round.number, count: points })
    : t("quick.surprises", { round: round.number });
  const title = done ? outcome : t("quick.reveal", { round: round.number });

  const latest = turned > 0 && inWords(game, round, votes[turned - 1]);

  return {
    name: "answers",
    key,
    past: true,
    yours: state.isAwaited,
    title,
    say: [latest, (done || !turned) && title].filter(Boolean).join(" "),
    aloud: latest,
    timer: done
      ? state.watching && { key: "read", ms: readingTime(round, after), onTime: moveOn }
      : { key: "turn", ms: beat, onTime: turn },
    stage: shownSituation(state, { situation: round.situation, talk: true }),
    aside: h(
      "ul.pairs",
      layoutFor(votes.length),
      votes.map((vote, n) => pair(game, round, vote, n - turned)),
    ),
    actions: !state.watching && [
      talkButton(state, actions, game.number, round, { disabled: !done }),
      button(label, moveOn, { key, class: "primary", disabled: !done }),
    ],
  };
}

function whatFollows({ room }: RoomState, isOver: boolean) {
  if (isOver) return "quick.result";
  return room.pace === "daily" && room.phase !== "vote" ? "daily.go_on" : "quick.next";
}

/** A phone starts with the vote that its player guessed, and then their own. */
function inOrder(state: RoomState, round: PastRound) {
  const rank = ({ seat }: RevealedVote) =>
    state.holds(guessAbout(round, seat)?.by ?? null) ? 0 : state.holds(seat) ? 1 : 2;
  return [...round.votes].sort((one, other) => rank(one) - rank(other));
}

/** Nobody guesses a player whose reader has left. */
function guessAbout({ guesses }: PastRound, seat: string) {
  return guesses.find(({ target }) => target === seat);
}

function isMatch(round: PastRound, { seat, emotion }: RevealedVote) {
  return guessAbout(round, seat)?.emotion === emotion;
}

/** @param after How many reveals wait behind it. */
function readingTime({ lines }: PastRound, after: number) {
  const letters = lines.reduce((sum, { text }) => sum + text.length, 0);
  const holds = after ? 1 : Math.min(TV_HOLDS + letters / LETTERS_A_HOLD, MOST_TV_HOLDS);
  return cssDuration("hold") * holds;
}

function layoutFor(pairs: number) {
  if (pairs > 4) return { class: "many", vars: { columns: Math.ceil(pairs / 2) } };
  return { class: pairs > 2 && "many one-row", vars: { columns: pairs } };
}

function inWords(game: { people: Person[] }, round: PastRound, vote: RevealedVote) {
  const { name } = personIn(game, vote.seat);
  const guess = guessAbout(round, vote.seat);
  const match = guess && isMatch(round, vote) && personIn(game, guess.by);
  const parts = [
    t("quick.felt", { name, emotion: emotionName(vote.emotion) }),
    match && t("quick.knew", { name: match.name }),
    lineOf(round, vote.seat),
  ];
  return parts.filter(Boolean).join(" ");
}

/**
 * All of it takes its place from the start, so that nothing moves as it turns.
 * @param turnsToGo Below zero once it has turned.
 */
function pair(game: { people: Person[] }, round: PastRound, vote: RevealedVote, turnsToGo: number) {
  const shown = turnsToGo < 0;
  const match = shown && isMatch(round, vote);
  const [guess, line] = [guessAbout(round, vote.seat), lineOf(round, vote.seat)];
  const classes = [
    shown && "shown",
    turnsToGo === 0 && "next",
    match && "scored",
    line && line.length > MAX_LINE && "long",
  ];

  return h(
    "li.pair",
    { key: vote.seat, class: classes },
    h("p.pair-name", null, nameTag(personIn(game, vote.seat))),
    h(
      ".pair-vote",
      null,
      flippingCard(shown && card(vote.emotion)),
      match && h("span.pair-point", null, "+1"),
    ),
    guess &&
      h(
        "p.pair-guess",
        null,
        card(guess.emotion, { "aria-hidden": true }),
        h(
          "span",
          null,
          t("quick.guessed", { name: personIn(game, guess.by).name }),
          " ",
          h("b", null, emotionName(guess.emotion)),
        ),
      ),
    line && h("p.pair-line", null, quote(line)),
  );
}

function card(emotion: Emotion, props?: Props) {
  const pile: Pile = PILES.X.some((one) => one === emotion) ? "X" : "O";
  return emotionCard({ emotion, pile }, null, props);
}
