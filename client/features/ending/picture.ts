// The ending as a picture to post. It says what anyone answered only if that is asked for.

import type { PastRound } from "../../generated/protocol.ts";
import { formatList, isolated, t } from "../../lib/i18n.ts";
import { personIn, type Result } from "../../state/games.ts";
import { emotionName, situationText } from "../../ui/cards.ts";
import { type ToldFinding, toldFindings } from "../../ui/findings.ts";
import { votesByEmotion } from "../../ui/past-round.ts";
import { layersOf } from "../../ui/players.ts";
import { type Lettering, Poster } from "./poster.ts";
import { verdictOf } from "./verdict.ts";

const TYPE = {
  brand: { size: 76, family: "serif", colour: "text", style: "bold" },
  comment: { size: 48, family: "serif", colour: "text", style: "italic" },
  tally: { size: 36, family: "sans", colour: "accent-text", style: "bold" },
  finding: { size: 50, family: "serif", colour: "text", style: "bold" },
  name: { size: 40, family: "serif", colour: "text", style: "bold" },
  detail: { size: 36, family: "sans", colour: "soft" },
  situation: { size: 38, family: "serif", colour: "ink" },
  answer: { size: 32, family: "sans", colour: "warm-deep", style: "bold" },
  line: { size: 32, family: "serif", colour: "ink", style: "italic" },
} satisfies Record<string, Lettering>;

export function paintPicture(result: Result, withAnswers: boolean) {
  const poster = new Poster();
  drawVerdict(poster, result);
  drawAwards(
    poster,
    toldFindings(result).filter((one) => one.person),
  );
  for (const round of withAnswers ? result.rounds : []) drawRound(poster, result, round);

  poster.skip(20);
  poster.write(t("tagline"), TYPE.detail);
  return poster.paint(withAnswers);
}

function drawVerdict(poster: Poster, result: Result) {
  const { title, comment, tally } = verdictOf(result);
  const { stars } = result;

  poster.row([{ layers: ["back"], colour: "accent-text" }], 90);
  poster.write("Révélations", TYPE.brand);
  poster.skip(20);
  if (stars) {
    const all = [1, 2, 3, 4].map((n) => ({
      layers: ["star"],
      colour: n <= stars ? "accent" : "line",
    }));
    poster.row(all, 160);
  } else {
    poster.write(title, TYPE.finding);
  }
  poster.write(comment, TYPE.comment);
  poster.skip(12);
  poster.write(tally, TYPE.tally);
  poster.skip(50);
}

/** A group photo. Over four people, it has no room for the evidence. */
function drawAwards(poster: Poster, awards: ToldFinding[]) {
  const across = Math.max(2, Math.min(4, Math.ceil(Math.sqrt(awards.length))));
  const portraits = awards.map(({ person, title, evidence }) => () => {
    poster.row([{ layers: layersOf(person?.colour ?? "") }], 520 / across);
    poster.write(isolated(person?.name ?? ""), TYPE.name);
    poster.write(title, TYPE.tally);
    if (across === 2) poster.write(evidence, TYPE.detail);
  });
  while (portraits.length) poster.columns(portraits.splice(0, across), across);
}

function drawRound(poster: Poster, result: Result, round: PastRound) {
  const name = (seat: string) => personIn(result, seat).name;

  poster.card("paper", () => {
    poster.write(isolated(situationText(round.situation)), TYPE.situation);
    poster.skip(14);
    for (const [emotion, seats] of votesByEmotion(round)) {
      poster.write(`${emotionName(emotion)} · ${formatList(seats.map(name))}`, TYPE.answer);
    }
    for (const { seat, text } of round.lines) {
      poster.skip(8);
      poster.write(t("picture.line", { name: name(seat), text }), TYPE.line);
    }
  });
}
