// Changing one's own lesson. Each keystroke is kept.

import { info } from "../../connection/api.ts";
import {
  CASEL,
  CPS,
  MAX_LESSON_MINUTES,
  MAX_LESSON_TEXT,
  MAX_PLAYLIST,
  MAX_TITLE,
  MAX_WRITTEN,
  PILES,
  SLOTS,
} from "../../generated/constants.ts";
import type { Emotion } from "../../generated/protocol.ts";
import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import { icon } from "../../ui/art.ts";
import { askToConfirm, button, chip, field, iconButton, select } from "../../ui/controls.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { openPicker } from "./cards.ts";
import {
  AUDIENCE_OF,
  emotionFor,
  keep,
  type Lesson,
  type Listed,
  newSituation,
  ownLessons,
  type PARAGRAPHS,
  type Situation,
} from "./lesson.ts";

type Typed = { target: HTMLInputElement };

/** @param audience Of the room that it is for, if the page was opened from one. */
export function editor(lesson: Listed, audience: string = AUDIENCE_OF[lesson.ages]) {
  const { id, situations } = lesson;
  const latest = () => ownLessons().find((one) => one.id === id) ?? lesson;
  const change = (fields: Partial<Lesson>) => {
    keep({ ...latest(), ...fields }, id);
    redraw();
  };
  const setAll = (all: Situation[]) => change({ situations: all });

  const paragraph = (part: (typeof PARAGRAPHS)[number]) =>
    textField(
      t(part === "aim" || part === "preparation" ? "lessons.private" : "lessons.shown", {
        part: t(`lessons.${part}`),
      }),
      lesson[part],
      MAX_LESSON_TEXT,
      (text) => change({ [part]: text }),
    );
  const competencies = (name: "casel" | "cps", label: string, all: readonly string[]) => {
    const picked: string[] = lesson[name];
    const flip = (one: string) => all.filter((other) => picked.includes(other) !== (other === one));
    const chips = all.map((one) =>
      chip(one, picked.includes(one), () => change({ [name]: flip(one) })),
    );
    return [h("h2", null, label), h(".chips", { role: "group", "aria-label": label }, chips)];
  };
  const ages = (Object.keys(AUDIENCE_OF) as Lesson["ages"][]).map((one) =>
    chip(t(`lessons.ages.${one}`), one === lesson.ages, () => change({ ages: one })),
  );
  const setMinutes = ({ target }: Typed) => {
    const minutes = Math.round(Number(target.value));
    if (minutes >= 1) keep({ ...latest(), minutes: Math.min(minutes, MAX_LESSON_MINUTES) }, id);
  };
  const write = () => setAll([...situations, newSituation(lesson.ages)]);
  const disabled = situations.length >= MAX_PLAYLIST;

  return h(
    ".lesson-editor",
    null,
    h("h1", { tabindex: -1 }, t("lessons.change")),
    textField(t("lessons.title"), lesson.title, MAX_TITLE, (title) => change({ title }), "input"),
    h(
      ".row",
      null,
      ages,
      field(t("lessons.length"), {
        type: "number",
        min: 1,
        max: MAX_LESSON_MINUTES,
        value: String(lesson.minutes),
        oninput: setMinutes,
      }),
    ),
    paragraph("aim"),
    paragraph("preparation"),
    paragraph("opening"),
    h("h2", null, t("lessons.situations")),
    h(
      "ol",
      null,
      situations.map((_, place) => situationFields(lesson, place, setAll)),
    ),
    h(
      ".row",
      null,
      button([icon("book"), t("lessons.pick")], () => openPicker(audience, latest, setAll)),
      button([icon("plus"), t("lessons.write")], write, { disabled }),
    ),
    paragraph("activity"),
    paragraph("closing"),
    competencies("casel", "CASEL", CASEL),
    competencies("cps", t("lessons.cps"), CPS),
  );
}

function textField(
  label: string,
  value: string,
  maxlength: number,
  set: (text: string) => void,
  tag = "textarea",
) {
  const oninput = ({ target }: Typed) => set(target.value);
  return field(label, { value, maxlength, rows: 3, oninput }, tag);
}

function situationFields(lesson: Lesson, place: number, setAll: (all: Situation[]) => void) {
  const situation = lesson.situations[place];
  const { text, tone, board, question, note } = situation;
  const others = lesson.situations.filter((one) => one !== situation);
  const put = (one: Situation, at = place) =>
    setAll([...others.slice(0, at), one, ...others.slice(at)]);
  const change = (fields: Partial<Situation>) => put({ ...situation, ...fields });
  const remove = () => {
    if (!text) return setAll(others);
    askToConfirm(t("lessons.remove"), text, { [t("lessons.remove")]: () => setAll(others) });
  };

  const tones = info.tones.map((value) => [value, t(`tone.${value}`)]);

  const slots = board.map((emotion, slot) => {
    const pile: readonly Emotion[] = slot < SLOTS / 2 ? PILES.X : PILES.O;
    const options = pile
      .filter((one) => one === emotion || !board.includes(one))
      .map((value) => [value, emotionFor(lesson.ages === "5-8", value)]);
    const swapFor = (picked: Emotion) =>
      change({ board: board.map((one) => (one === emotion ? picked : one)) });
    return select(t("lessons.emotion", { number: slot + 1 }), emotion, options, swapFor);
  });

  return h(
    "li",
    null,
    h(
      ".row",
      null,
      h("b", null, place + 1),
      select(t("lessons.tone"), tone, tones, (tone) => change({ tone })),
      iconButton("up", t("lessons.up"), () => put(situation, place - 1), { disabled: place === 0 }),
      iconButton("down", t("lessons.down"), () => put(situation, place + 1), {
        disabled: place === others.length,
      }),
      iconButton("trash", t("lessons.remove"), remove),
    ),
    textField(t("lessons.text"), text, MAX_WRITTEN, (text) => change({ text })),
    h(".slots", null, slots),
    textField(t("lessons.question"), question, MAX_LESSON_TEXT, (question) => change({ question })),
    textField(t("lessons.note"), note, MAX_LESSON_TEXT, (note) => change({ note })),
  );
}
