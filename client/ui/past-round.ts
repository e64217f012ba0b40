// A round that is over: its situation, who felt what, and why. It never shows a guess.

import type { Emotion, PastRound, Person, SituationView } from "../generated/protocol.ts";
import { type Child, h } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { personIn } from "../state/games.ts";
import { icon } from "./art.ts";
import { emotionName, situationText, writtenIn } from "./cards.ts";
import { nameTag } from "./players.ts";

/** @returns Each emotion with the seats that picked it, the commonest first. */
export function votesByEmotion({ votes }: Pick<PastRound, "votes">): [Emotion, string[]][] {
  const seats = new Map<Emotion, string[]>();
  for (const { emotion, seat } of votes) seats.set(emotion, [...(seats.get(emotion) ?? []), seat]);
  return [...seats].sort((a, b) => b[1].length - a[1].length);
}

export function pastRound(
  game: { people: Person[] },
  round: PastRound,
  withLines = true,
  heading = t("past.round", { round: round.number }),
) {
  const tag = (seat: string) => nameTag(personIn(game, seat));
  const named = votesByEmotion(round).map(([emotion, seats]) =>
    emotionRow(emotion, seats.map(tag)),
  );
  const counted = (round.tally?.votes ?? []).map(
    (count, slot) => count > 0 && emotionRow(round.board[slot], t("past.answers", { count })),
  );
  const lines = withLines ? round.lines : [];

  return h(
    "article.past",
    { key: round.number, class: round.votes.length > 4 && "crowded" },
    heading && h("h3", null, heading),
    pastSituation(round.situation),
    h("ul", null, named.length ? named : counted),
    lines.map(({ seat, text }) => h("p.said", null, tag(seat), " ", quote(text))),
  );
}

/** The replies to a quick game's round, and then the reactions. */
export function talkAfter(game: { people: Person[] }, { talk, votes }: PastRound) {
  const said = ({ by, target }: { by: string; target: string }, words: Child) => {
    const to = votes.length > 2 && [" → ", nameTag(personIn(game, target))];
    return h("p.said", null, nameTag(personIn(game, by)), to, " ", words);
  };
  return [
    talk?.replies.map((one) => said(one, quote(one.text))),
    talk?.reactions.map((one) => said(one, h("b", null, t(`reaction.${one.reaction}`)))),
  ];
}

export function pastSituation(situation: SituationView) {
  const lang = situation.hidden ? "und" : situation.lang;
  return h("p.text", writtenIn(lang), situationText(situation));
}

/** @param text What a player typed. */
export function quote(text: string) {
  return h("q", null, h("bdi", null, text));
}

export function emotionRow(emotion: Emotion, detail: Child) {
  return h(
    "li",
    null,
    icon(emotion, "face"),
    h("p", null, h("b", null, emotionName(emotion)), detail),
  );
}
