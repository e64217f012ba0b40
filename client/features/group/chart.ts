// A round's counts, drawn on its emotion cards and put into words.

import { PILES } from "../../generated/constants.ts";
import type { Counts, Emotion, Tally } from "../../generated/protocol.ts";
import { h } from "../../lib/dom.ts";
import { formatList, t } from "../../lib/i18n.ts";
import { sum } from "../../lib/sum.ts";
import { emotionCard, emotionName } from "../../ui/cards.ts";
import { comparisons, gapOf, leading } from "./gap.ts";
import { halfMark, halfName } from "./halves.ts";

export function cardOf(emotion: Emotion) {
  const pile = PILES.X.some((one) => one === emotion) ? "X" : "O";
  return emotionCard({ emotion, pile }, null);
}

/** @param withFelt False during the beat, when only what was expected is known. */
export function chart(board: Emotion[], tally: Tally, withFelt = true) {
  const parts = comparisons(tally);
  const halves = parts.length > 1;
  const guessed = sum(tally.guesses) > 0;
  // One scale from the start, so that no bar moves when the others come.
  const most = Math.max(...parts.flatMap(({ votes, guesses }) => [...votes, ...guesses]));
  const first = withFelt && !halves ? leading(tally.votes) : [];

  const bar = (kind: string, label: string, count: number | false) =>
    h(
      `p.gauge.${kind}`,
      { vars: { share: Number(count) / most } },
      h("i", null),
      count !== false && [h("span.unseen", null, `${label} `), h("b", null, count)],
    );

  const columns = board.map((emotion, slot) => {
    const pairs = parts.map(({ votes, guesses }, half) => {
      const { expected, felt } = labels(half, halves);
      return h(
        `.pair.part-${half}`,
        null,
        guessed && bar("expected", expected, guesses[slot]),
        bar("felt", felt, withFelt && votes[slot]),
      );
    });
    const name = h("span.row-name", null, emotionName(emotion));
    return h("li", { class: first.includes(slot) && "first" }, cardOf(emotion), name, pairs);
  });

  return h(
    ".chart",
    { class: halves && "in-halves" },
    guessed && parts.map((_, half) => legend(half, halves)),
    h("ul.counts", null, columns),
  );
}

/** The gap between what was expected and what was felt: one sentence, or one for each half. */
export function gapSentences(board: Emotion[], tally: Tally) {
  const parts = comparisons(tally);
  return parts.map((counts, half) => sentence(board, counts, parts.length > 1 ? half : null));
}

/** It gives no figure, since "27 of 28" points at one person. */
function sentence(board: Emotion[], counts: Counts, half: number | null) {
  const gap = gapOf(counts);
  const names = (slots: number[]) => formatList(slots.map((slot) => emotionName(board[slot])));
  const values = { felt: names(gap.felt), expected: names(gap.expected), also: names(gap.also) };

  if (half !== null && gap.kind !== "unguessed") {
    return t(`gap.half.${gap.kind}`, {
      ...values,
      half: halfName(half),
      other: halfName(1 - half),
    });
  }
  return gap.also.length ? t("gap.also", values) : t(`gap.${gap.kind}`, values);
}

function labels(half: number, halves: boolean) {
  if (!halves) return { expected: t("chart.expected"), felt: t("chart.felt") };
  return {
    expected: t("chart.expected.half", { half: halfName(1 - half) }),
    felt: t("chart.felt.half", { half: halfName(half) }),
  };
}

function legend(half: number, halves: boolean) {
  const { expected, felt } = labels(half, halves);
  return h(
    `p.legend.part-${half}`,
    { "aria-hidden": true },
    h("span.expected", null, h("i", null), expected),
    h("span.felt", null, h("i", null), felt, halves && halfMark(half)),
  );
}
