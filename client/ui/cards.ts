// Emotion cards and situation cards.

import type { BoardSlot, SituationView, Tone } from "../generated/protocol.ts";
import { type Child, h, type Props } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { icon } from "./art.ts";

export function emotionName(emotion: string) {
  return t(`emotion.${emotion}`);
}

/**
 * @param slot Its place on the board, if it is there.
 * @param props With an `onclick`, the card is a button.
 * @param pieces What lies on it.
 */
export function emotionCard(
  { emotion, pile }: BoardSlot,
  slot: number | null,
  props?: Props,
  pieces?: Child,
) {
  const name = emotionName(emotion);
  const classes = [`pile-${pile}`, slot !== null && `slot-${slot}`, props?.class];
  return h(
    props?.onclick ? "button.card" : "span.card",
    { key: emotion, ...props, class: classes },
    icon(emotion, "drawing"),
    h("span.card-name", { vars: { letters: name.length } }, name),
    pieces,
  );
}

export function cardBack(label?: Child) {
  return h("span.card.back", null, icon("back", "drawing"), label);
}

/** It lies face down until it has a face, and then turns over. */
export function flippingCard(face: Child) {
  return h(".flip", { class: Boolean(face) && "face-up" }, cardBack(), face);
}

/** An emotion's drawing alone, on the colour of its pile. */
export function emotionFace({ emotion, pile }: BoardSlot) {
  return icon(emotion, `face.pile-${pile}`);
}

export function toneLabel(tone: Tone) {
  return [icon(`tone-${tone}`), t(`tone.${tone}`)];
}

/** @param props With an `onclick`, the card is a button. */
export function situationCard(situation: SituationView, props?: Props | null, footer?: Child) {
  const { tone, lang, id, hidden } = situation;
  const text = situationText(situation);
  return h(
    props?.onclick ? "button.situation" : ".situation",
    { ...props, class: [text.length > 170 && "long", props?.class] },
    !hidden && h("span.tone", null, toneLabel(tone), id === null && ` · ${t("written.label")}`),
    h("span.text", writtenIn(hidden ? "und" : lang), text),
    footer,
  );
}

/** The props of a deck's text. "und" is an unknown language, for which the page's stands in. */
export function writtenIn(lang: string) {
  return { dir: "auto", lang: lang === "und" ? null : lang };
}

/** A situation's words, fit to be shown or spoken. */
export function situationText({ text, hidden }: { text: string; hidden?: boolean }) {
  if (hidden) return t("situation.hidden");

  const someone = t("situation.someone");
  const capitalised = someone[0].toUpperCase() + someone.slice(1);
  return text
    .replace(/(^|[.!?]\s+)\{player\}/g, (_, before) => before + capitalised)
    .replace(/\{player\}/g, someone);
}

/** A hand of cards, for pages with no game on them yet. */
export function fan() {
  const cards: BoardSlot[] = [
    { emotion: "fear", pile: "X" },
    { emotion: "curiosity", pile: "O" },
    { emotion: "joy", pile: "O" },
    { emotion: "embarrassment", pile: "X" },
    { emotion: "pride", pile: "O" },
  ];
  const spread = cards.map((card, n) => emotionCard(card, null, { vars: { n: n - 2 } }));
  return h(".fan", { "aria-hidden": true }, spread);
}
