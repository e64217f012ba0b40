// What the group felt or its lesson's last steps, its stars if it gets any, and whom to talk to.

import type { PastRound, Tally } from "../../generated/protocol.ts";
import { h } from "../../lib/dom.ts";
import { t, variants } from "../../lib/i18n.ts";
import { sum } from "../../lib/sum.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import { icon } from "../../ui/art.ts";
import { cardBack, situationText } from "../../ui/cards.ts";
import type { Scene } from "../../ui/frame.ts";
import { isClass, whomToTalkTo } from "./care.ts";
import { cardOf } from "./chart.ts";
import { comparisons, gapOf, leading } from "./gap.ts";
import { lessonEnding } from "./notes.ts";
import { unreadNote } from "./review.ts";
import { lineButton } from "./talk.ts";

const MOST_STARS = 4;
const ROUNDS_SHOWN = 5;
const LONGEST_REMINDER = 110;

type CountedRound = PastRound & { tally: Tally };

export function endingScene(state: RoomState, actions: Actions): Scene {
  const { stars, score, ending } = state.room;
  const rounds = (ending?.rounds.filter((one) => one.tally) ?? []) as CountedRound[];
  const guesses = sum(rounds.map(({ tally }) => sum(tally.guesses)));

  return {
    name: "over",
    title: stars ? variants("result.titles")[stars - 1] : t("result.none"),
    hint: stars
      ? t("result.score", { count: score, guesses })
      : !rounds.length && t("result.none.hint"),
    stageClass: "group-stage closing-stage",
    stage: [
      stars && starRow(stars),
      unreadNote(state, actions),
      lessonEnding(state) || (rounds.length > 0 && memories(rounds)),
      isClass(state) && whomToTalkTo(state, t("care.ending")),
    ],
    actions: lineButton(state, actions),
  };
}

export function starRow(count: number) {
  const stars = Array.from({ length: MOST_STARS }, (_, index) =>
    h("span", { class: index < count && "won", vars: { n: index } }, icon("star")),
  );
  return h("p.group-stars", { role: "img", "aria-label": t("stars", { count }) }, stars);
}

/** A long lesson keeps the rounds that surprised it most. */
function memories(rounds: CountedRound[]) {
  const foreseen = ({ tally }: CountedRound) =>
    sum(tally.guesses) ? tally.points / sum(tally.guesses) : 1;
  const kept = [...rounds]
    .sort((one, other) => foreseen(one) - foreseen(other))
    .slice(0, ROUNDS_SHOWN);
  const missed = ({ tally }: CountedRound) =>
    comparisons(tally).every((part) => ["miss", "surprise"].includes(gapOf(part).kind));
  const surprise = rounds.length > 1 && kept.find(missed);

  const items = rounds
    .filter((round) => kept.includes(round))
    .map((round) => {
      const cards = leading(round.tally.votes).map((slot) => cardOf(round.board[slot]));
      return h(
        "li",
        { class: round === surprise && "surprised" },
        h(".most-felt", null, cards.length ? cards : cardBack(t("result.mixed"))),
        h(
          "p",
          null,
          round === surprise && h("b", null, t("result.surprise")),
          h("span.text", { dir: "auto" }, shortened(situationText(round.situation))),
        ),
      );
    });
  return h("ol.memories", { "aria-label": t("result.rounds") }, items);
}

function shortened(text: string) {
  const letters = [...text];
  if (letters.length <= LONGEST_REMINDER) return text;
  const start = letters.slice(0, LONGEST_REMINDER).join("");
  return `${start.replace(/[\s,;:]+\S*$/, "")}…`;
}
