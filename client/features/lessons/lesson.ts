// A lesson as this page handles it: built in, or the teacher's own, which this browser keeps.

import {
  FIRST_SIX,
  LESSON_FORMAT,
  MAX_LESSON_TEXT,
  MAX_TITLE,
  MAX_WRITTEN,
  PILES,
  SLOTS,
} from "../../generated/constants.ts";
import type { Emotion, LessonSituation, Lesson as Sent } from "../../generated/protocol.ts";
import { addressAudience, language, t } from "../../lib/i18n.ts";
import { keepLesson, keptLessons } from "../../state/kept-lessons.ts";
import { emotionName } from "../../ui/cards.ts";
import { excessOf } from "../../ui/controls.ts";
import { toast } from "../../ui/screen/toast.ts";

export type Situation = Required<LessonSituation>;
export type Lesson = Required<Omit<Sent, "situations">> & { situations: Situation[] };
/** Only a built-in one has a series. */
export type Listed = Lesson & { id: string; series?: string };

export const AUDIENCE_OF = {
  "5-8": "children",
  "8-11": "class",
  "12-15": "class",
  adults: "team",
} as const;

export const PARAGRAPHS = ["aim", "preparation", "opening", "activity", "closing"] as const;

/** The ids of those that the browser refused to store. */
export const unsaved = new Set<string>();

/** The last changed first. */
export function ownLessons() {
  return Object.entries(keptLessons())
    .sort(([, one], [, other]) => other.changed - one.changed)
    .map(([id, { lesson }]) => ({ ...lesson, id }) as Listed);
}

/** @returns Its id. */
export function keep(lesson: Lesson, id = crypto.getRandomValues(new Uint32Array(2)).join("")) {
  const kept = { format: LESSON_FORMAT, changed: Date.now(), lesson: withoutId(lesson) };
  if (keepLesson(id, kept)) unsaved.delete(id);
  else unsaved.add(id);
  return id;
}

export function withoutId(lesson: Lesson): Lesson {
  const { id, series, ...rest } = lesson as Listed;
  return rest;
}

export function blankLesson(ages: Lesson["ages"]): Lesson {
  const texts = { title: "", aim: "", preparation: "", opening: "", activity: "", closing: "" };
  return { ...texts, lang: language, ages, minutes: 30, casel: [], cps: [], situations: [] };
}

/** @param likely Its board holds these, unless young children keep to their six. */
export function newSituation(ages: Lesson["ages"], likely: Emotion[] = []): Situation {
  const usual: Emotion[] = ["embarrassment", "fear", "anger", "curiosity", "joy", "pride"];
  const board = Object.values(PILES).flatMap((pile: readonly Emotion[]) => {
    const picked = [...new Set([...likely, ...usual])].filter((one) => pile.includes(one));
    // In the pile's order, so that the slots give nothing away.
    return pile.filter((one) => picked.slice(0, SLOTS / 2).includes(one));
  });
  const blank = { text: "", tone: "light", question: "", note: "", sensitive: false } as const;
  return { ...blank, board: ages === "5-8" ? [...FIRST_SIX] : board };
}

export function titleOf({ title }: Lesson) {
  return oneLine(title) || t("lessons.untitled");
}

/** As it is run or sent on. Null, with a message, if it can't be yet. */
export function finished(draft: Lesson): Lesson | null {
  const situations = draft.situations
    .map((one) => ({ ...one, text: oneLine(one.text) }))
    .filter((one) => one.text);
  const lesson = { ...withoutId(draft), title: titleOf(draft), situations };

  const paragraphs = [
    ...PARAGRAPHS.map((part) => lesson[part]),
    ...situations.flatMap((one) => [one.question, one.note]),
  ];
  const tooLong =
    excessOf(lesson.title, MAX_TITLE) ||
    situations.some((one) => excessOf(one.text, MAX_WRITTEN)) ||
    paragraphs.some((text) => [...text].length > MAX_LESSON_TEXT);

  if (situations.length && !tooLong) return lesson;
  toast(t(tooLong ? "lessons.too_long" : "lessons.empty"));
  return null;
}

export function oneLine(text: string) {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}

/** The word that these people see on the card. */
export function emotionFor(young: boolean, emotion: Emotion) {
  addressAudience(young ? "children" : "friends");
  const name = emotionName(emotion);
  addressAudience("friends");
  return name;
}
