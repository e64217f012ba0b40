// The printed game, a sheet of paper at a time. Each sheet fits both A4 and Letter.

import {
  COLOURS,
  FIRST_SIX,
  MAX_PLAYERS,
  PILES,
  ROUNDS,
  SLOTS,
  TONES,
} from "../../generated/constants.ts";
import { type Child, h } from "../../lib/dom.ts";
import { formatList, t } from "../../lib/i18n.ts";
import { icon } from "../../ui/art.ts";
import { emotionName, toneLabel } from "../../ui/cards.ts";
import { pawn } from "../../ui/players.ts";
import { spiral } from "../../ui/spiral.ts";
import { rules } from "./rules.ts";
import type { Printed } from "./situations.ts";
import { NOTE_SCALE, typeSize } from "./type-size.ts";

const SLOT_NUMBERS = Array.from({ length: SLOTS }, (_, slot) => slot);
const READABLE_POINTS = 8;

/** One situation of each tone to a card, unless they would then be too small to read. */
export function situationSheets(all: Printed[]) {
  const columns = TONES.map((tone) => all.filter((one) => one.tone === tone));
  const count = Math.max(...columns.map((column) => column.length));

  const cards = Array.from({ length: count }, (_, number) => {
    const situations = columns.flatMap((column) => column[number] ?? []);
    const scale = situations.some((one) => one.notes.length) ? NOTE_SCALE : 1;
    const readable = typeSize(situations) * scale >= READABLE_POINTS;
    return readable ? [situations] : situations.map((one) => [one]);
  });
  return onSheets(cards.flat().map(situationCard), 9, "large");
}

function situationCard(situations: Printed[]) {
  const shown = situations.map((one) => h("p", null, situationParts(one)));
  return h(".cut.situations", { vars: { size: `${typeSize(situations)}pt` } }, shown);
}

export function situationParts({ tone, text, notes }: Printed) {
  return [
    h("span.tone", null, toneLabel(tone)),
    h("span", { dir: "auto" }, text),
    notes.map((note) => h("small", null, h("bdi", null, note))),
  ];
}

/** All but the situations. Children talk and keep no score. */
export function equipmentSheets(forChildren: boolean) {
  const rulesSheet = forChildren ? talkingRulesSheet() : scoreSheet();
  return [rulesSheet, boardSheet({ track: !forChildren }), emotionSheets(), voteSheets()];
}

function emotionSheets() {
  const cards = Object.entries(PILES).flatMap(([pile, emotions]) =>
    emotions.map((emotion) =>
      h(
        `.cut.emotion.pile-${pile}`,
        null,
        h("span.corner", null, icon(`pile-${pile}`), t(`print.pile.${pile}`)),
        icon(emotion, "drawing"),
        h("b", null, emotionName(emotion)),
        h("p", null, t(`meaning.${emotion}`)),
      ),
    ),
  );
  return onSheets(cards, 9, "large");
}

function voteSheets() {
  const cards = COLOURS.flatMap((colour) =>
    SLOT_NUMBERS.map((slot) =>
      h(
        ".cut.vote",
        { vars: { colour: `var(--${colour})` } },
        h("span.corner", null, pawn(colour), t(`colour.${colour}`)),
        icon(`slot-${slot}`, "drawing"),
      ),
    ),
  );
  return onSheets(cards, 24, "little");
}

function boardSheet({ track }: { track: boolean }) {
  const length = ROUNDS * MAX_PLAYERS;
  const { width, at } = spiral(length);
  const squares = Array.from({ length: length + 1 }, (_, square) => {
    const [x, y] = at(square);
    return [
      h("circle", { cx: x, cy: y, r: width * 0.42 }),
      h("text", { x, y, dy: "0.35em" }, square),
    ];
  });
  const line = Array.from({ length: length * 4 + 1 }, (_, step) => at(step / 4)).join(" ");

  return h(
    ".paper.printed-board",
    null,
    SLOT_NUMBERS.map((slot) =>
      h(".place", { class: slot < 3 ? "pile-X" : "pile-O" }, icon(`slot-${slot}`, "drawing")),
    ),
    h(
      "svg",
      { viewBox: "-53 -54 106 106", "aria-hidden": true },
      track && [h("polyline", { points: line, "stroke-width": width }), squares],
    ),
  );
}

function scoreSheet() {
  const stars = [1, 2, 3, 4];
  const rows = Array.from({ length: MAX_PLAYERS - 1 }, (_, index) => {
    const players = index + 2;
    const band = (ROUNDS * players) / stars.length;
    const cells = stars.map((n) => h("td", null, `${n > 1 ? (n - 1) * band + 1 : 0}–${n * band}`));
    return h("tr", null, h("th", { scope: "row" }, players), cells);
  });
  const heads = stars.map((count) =>
    h(
      "th",
      null,
      h("span.unseen", null, t("stars", { count })),
      stars.slice(0, count).map(() => icon("star")),
    ),
  );

  return h(
    ".paper.printed-rules",
    null,
    h("h2", null, t("print.score")),
    h(
      ".score-card",
      null,
      h("table", null, h("tr", null, h("th", null, t("players")), heads), rows),
      h("p.token", null, icon("back"), t("print.marker")),
    ),
    h("h2", null, t("print.rules")),
    h("p", null, t("print.set_up")),
    rules("classic"),
  );
}

function talkingRulesSheet() {
  return h(
    ".paper.printed-rules",
    null,
    h("h2", null, t("print.rules")),
    h("p", null, t("print.set_up.talking", { emotions: formatList(FIRST_SIX.map(emotionName)) })),
    rules("talking"),
  );
}

function onSheets(cards: Child[], perSheet: number, size: string) {
  return Array.from({ length: Math.ceil(cards.length / perSheet) }, (_, sheet) =>
    h(`.paper.${size}`, null, cards.slice(sheet * perSheet, (sheet + 1) * perSheet)),
  );
}
