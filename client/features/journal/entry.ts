// One game, whole. The journal's screen and its downloaded page show the same.

import type { Emotion, JournalGame, PastGuess, PastRound } from "../../generated/protocol.ts";
import { type Child, h } from "../../lib/dom.ts";
import { formatList, language, t } from "../../lib/i18n.ts";
import { lineOf, personIn, resultFromJournal } from "../../state/games.ts";
import { icon } from "../../ui/art.ts";
import { emotionName } from "../../ui/cards.ts";
import { findingCards } from "../../ui/findings.ts";
import { pastSituation, quote, talkAfter } from "../../ui/past-round.ts";
import { nameTag } from "../../ui/players.ts";

/** The latest first, without those that have no round and no place for a note. */
export function timeline(games: JournalGame[]) {
  return games.filter(({ rounds, note }) => rounds.length > 0 || note !== null).reverse();
}

/** @param time In seconds since the epoch. */
export function longDate(time: number, dateStyle: "long" | "full" = "long") {
  return new Date(time * 1000).toLocaleDateString(language, { dateStyle });
}

export function summary({ number, title, time, over, people, score, stars }: JournalGame) {
  const name = t("journal.game", { number });
  const won = Array.from({ length: stars ?? 0 }, () => icon("star"));
  const details = [
    time > 0 && name,
    title && h("bdi", null, title),
    !over && t("journal.playing"),
    (stars !== null || score > 0) && t("points", { count: score }),
    people.length > 0 && h("span", { translate: "no" }, formatList(people.map((one) => one.name))),
  ];

  return [
    // Format 1 kept no dates.
    h("span.entry-date", null, time > 0 ? longDate(time) : name),
    stars !== null &&
      h("span.entry-stars", { role: "img", "aria-label": t("stars", { count: stars }) }, won),
    h(
      "small",
      null,
      details.filter(Boolean).map((detail, n) => [n > 0 && " · ", detail]),
    ),
  ];
}

type Below = (game: JournalGame, round: PastRound) => Child;

/** @param below What to put under each round. */
export function gameDetails(game: JournalGame, below?: Below) {
  const rounds = game.rounds.map((round) =>
    wholeRound(game, round, t("past.round", { round: round.number }), below),
  );
  return h(".entry-story", null, game.over && findingCards(resultFromJournal(game)), rounds);
}

/**
 * In a daily room, a quick game's rounds stand under their dates, with no week around them.
 * @param games The latest first.
 * @param whole Draws any other game.
 */
export function entries(
  games: JournalGame[],
  isDaily: boolean,
  whole: (game: JournalGame, place: number) => Child,
  below?: Below,
) {
  let lastDate = "";
  const dated = (game: JournalGame, round: PastRound) => {
    const date = longDate(round.talk?.time ?? 0, "full");
    const heading = date !== lastDate && h("h2", null, date);
    lastDate = date;
    const key = `${game.number}.${round.number}`;
    return h("section.entry.dated", { key }, heading, wholeRound(game, round, "", below));
  };
  return games.map((game, place) =>
    isDaily && game.note === null && game.rounds.every(({ talk }) => talk?.time)
      ? [...game.rounds].reverse().map((round) => dated(game, round))
      : whole(game, place),
  );
}

function wholeRound(game: JournalGame, round: PastRound, heading: string, below?: Below) {
  const { number, situation, votes, passes } = round;
  const passed = passes.map((seat) =>
    h("li", null, h("p", null, nameTag(personIn(game, seat)), t("journal.passed"))),
  );
  const remarks = round.lines
    .filter((line) => !votes.some(({ seat }) => seat === line.seat))
    .map(({ seat, text }) => h("p.said", null, nameTag(personIn(game, seat)), " ", quote(text)));
  return h(
    "article.past",
    { key: number },
    heading && h("h3", null, heading),
    pastSituation(situation),
    remarks,
    h(
      "ul",
      null,
      votes.map(({ seat, emotion }) => vote(game, round, seat, emotion)),
      passed,
      !votes.length && counts(round),
    ),
    situation.question && h("p.question", { dir: "auto" }, situation.question),
    talkAfter(game, round),
    below?.(game, round),
  );
}

function vote(game: JournalGame, round: PastRound, seat: string, emotion: Emotion) {
  const about = (all: PastGuess[]) => all.filter(({ target }) => target === seat);
  const said = ({ by, emotion }: PastGuess) => ({
    name: personIn(game, by).name,
    emotion: emotionName(emotion),
  });
  const reading = (guess: PastGuess, words: string) =>
    h("p.reading", { class: guess.emotion === emotion && "right" }, words);
  const line = lineOf(round, seat);

  return row(emotion, nameTag(personIn(game, seat)), [
    line && h("p.said", null, quote(line)),
    about(round.guesses).map((one) => reading(one, t("journal.guess", said(one)))),
    about(round.hunches).map((one) => reading(one, t("journal.hunch", said(one)))),
  ]);
}

/** Only for a round that names nobody. Beside a name, they would say who was misread. */
function counts({ board, tally }: PastRound) {
  return board.map((emotion, slot) => {
    const [votes, guesses] = [tally?.votes[slot] ?? 0, tally?.guesses[slot] ?? 0];
    const guessed = h("p.reading", null, t("journal.guesses", { count: guesses }));
    return votes + guesses > 0 && row(emotion, t("past.answers", { count: votes }), guessed);
  });
}

function row(emotion: Emotion, who: Child, below: Child) {
  const top = h("p", null, h("b", null, emotionName(emotion)), who);
  return h("li", null, icon(emotion, "face"), h("div", null, top, below));
}
