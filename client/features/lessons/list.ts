// All the lessons: the built-in series, the teacher's own, and what a room already holds.

import { type Child, h } from "../../lib/dom.ts";
import { errorText, t } from "../../lib/i18n.ts";
import { icon } from "../../ui/art.ts";
import { button, fileButton } from "../../ui/controls.ts";
import { toast, toastFailure } from "../../ui/screen/toast.ts";
import { cardsOf } from "./cards.ts";
import {
  blankLesson,
  keep,
  type Lesson,
  type Listed,
  newSituation,
  ownLessons,
  titleOf,
} from "./lesson.ts";
import { facts } from "./plan.ts";
import { isOrigin, nameOf, type OwnRoom } from "./rooms.ts";
import { goTo, run, runIn } from "./run.ts";
import { fragmentOf, readFile } from "./sharing.ts";

export function editCopy(lesson: Lesson) {
  location.hash = `edit=${keep(lesson)}`;
}

export function list(builtIn: Listed[], rooms: OwnRoom[]) {
  const own = ownLessons().map((one) => lessonTile(one, rooms));
  const series = [...new Set(builtIn.map((one) => one.series))].map((name) => {
    const lessons = builtIn.filter((one) => one.series === name);
    const tiles = lessons.map((one, index) => lessonTile(one, rooms, `${index + 1}. `));
    return shelf(t(`lessons.series.${name}`), tiles);
  });
  const holding = rooms.filter(
    (one) => one.you.playlist.length && (isOrigin(one) || !one.you.lesson),
  );

  const openFile = async ([file]: File[]) => {
    const lesson = await readFile(file).catch(toastFailure);
    if (lesson) location.hash = fragmentOf(lesson);
  };
  const writeNew = () => editCopy(blankLesson(agesIn(rooms.find(isOrigin))));

  return [
    h("h1", { tabindex: -1 }, t("lessons")),
    h(
      ".row",
      null,
      button([icon("plus"), t("lessons.new")], writeNew),
      fileButton([icon("download"), t("lessons.open")], openFile),
      h("a.button", { href: "#runs" }, icon("people"), t("lessons.runs")),
    ),
    shelf(t("lessons.in_rooms"), holding.map(roomTile)),
    shelf(t("lessons.own"), own),
    h("p.small", null, t("lessons.origin")),
    series,
  ];
}

function shelf(heading: string, tiles: Child[]) {
  return (
    tiles.length > 0 &&
    h("section", { key: heading }, h("h2", null, heading), h("ul.tiles", null, tiles))
  );
}

function lessonTile(lesson: Listed, rooms: OwnRoom[], number = "") {
  const link = h("a", { href: `#plan=${lesson.id}`, dir: "auto" }, number, titleOf(lesson));
  const runButton = button(t("lessons.run"), () => run(lesson, rooms));
  return h(
    "li",
    { key: lesson.id },
    h("h3", null, link),
    h("p.small", { dir: "auto" }, lesson.aim),
    h(".row", null, h("small", null, facts(lesson)), runButton),
  );
}

function roomTile(own: OwnRoom) {
  const { playlist, lesson } = own.you;
  return h(
    "li",
    { key: own.code },
    h("h3", { dir: "auto" }, lesson?.title ?? nameOf(own)),
    h("p.small", null, t("situations", { count: playlist.length })),
    h(
      ".row",
      null,
      button(t("lessons.run"), () => goTo(own)),
      button(t("lessons.keep"), () => keepFrom(own)),
      isOrigin(own) && button(t("lessons.take_off"), () => runIn(own, null), { class: "quiet" }),
    ),
  );
}

function agesIn(own?: OwnRoom): Lesson["ages"] {
  if (own?.room.audience === "children") return "5-8";
  if (own && own.room.audience !== "class") return "adults";
  return own?.room.ages === "12-15" ? "12-15" : "8-11";
}

/** A playlist has no boards, so each is the room's fixed one, or else fitted to its card. */
async function keepFrom(own: OwnRoom) {
  const { room, you } = own;
  const ages = agesIn(own);
  if (you.playlist.some((one) => one.hidden)) return toast(errorText("tone_not_allowed"));

  const decks = [...new Set(you.playlist.flatMap((one) => one.deck ?? []))];
  const found = decks.map((deck) => cardsOf(deck, room.audience, "adults").catch(() => []));
  const cards = (await Promise.all(found)).flat();

  const situations = you.playlist.map(({ id, text, tone, question, note, sensitive, board }) => {
    const fitted = cards.find((card) => card.id === id)?.situation ?? newSituation(ages);
    const usual = Array.isArray(room.boards) ? room.boards : fitted.board;
    const words = { text, question: question ?? "", note: note ?? "" };
    return { ...words, tone, sensitive, board: board.length ? board : usual };
  });
  editCopy({ ...blankLesson(ages), title: room.title, ...you.lesson, situations });
}
