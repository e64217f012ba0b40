// The Lessons page. Its fragment says what it shows, so that Back and a reload work.

import { call } from "../../connection/api.ts";
import { errorCode } from "../../connection/errors.ts";
import { type Child, h } from "../../lib/dom.ts";
import { errorText, language, t } from "../../lib/i18n.ts";
import { returnAddress } from "../../state/hidden-code.ts";
import { keepLesson } from "../../state/kept-lessons.ts";
import { icon } from "../../ui/art.ts";
import { button, confirmButton } from "../../ui/controls.ts";
import { topBar } from "../../ui/desk.ts";
import { showPage } from "../../ui/screen/page.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { loadThemes } from "../../ui/themes.ts";
import { editor } from "./editor.ts";
import {
  finished,
  keep,
  type Lesson,
  type Listed,
  ownLessons,
  unsaved,
  withoutId,
} from "./lesson.ts";
import { editCopy, list } from "./list.ts";
import { plan } from "./plan.ts";
import { cameFrom, isOrigin, type OwnRoom, ownRooms } from "./rooms.ts";
import { run } from "./run.ts";
import { loadRuns, runsPage } from "./runs.ts";
import { copyLink, readLink, saveFile } from "./sharing.ts";

let loaded = { language: "", builtIn: [] as Listed[], rooms: [] as OwnRoom[] };
/** What the fragment asks for, once all that it needs has loaded. */
let shown = { fragment: "", draw: (): Child => h("p", { role: "status" }, t("lessons.loading")) };
/** The language and the fragment that were last asked for. */
let asked = "";

export async function open() {
  await loadThemes();
  addEventListener("hashchange", redraw);
  addEventListener("storage", redraw);
  // A page that the browser brings back whole knows its rooms as they were.
  addEventListener("pageshow", (event) => event.persisted && location.reload());

  showPage(() => {
    if (asked !== language + location.hash) loadPage();
    const main = h("main.desk.lessons", { key: shown.fragment }, shown.draw());
    return [topBar(returnAddress(cameFrom)), main];
  });
}

async function loadPage() {
  const [wanted, fragment] = [language, location.hash];
  asked = wanted + fragment;
  let draw: () => Child;
  try {
    if (loaded.language !== wanted) {
      const [{ lessons }, rooms] = await Promise.all([
        call("GET", `api/lessons?lang=${wanted}`),
        ownRooms(),
      ]);
      loaded = { language: wanted, builtIn: lessons, rooms };
    }
    draw = await pageFor(fragment);
  } catch (error) {
    const retry = button(t("retry"), () => location.reload());
    draw = () => [tools(), h(".note", { role: "alert" }, errorText(errorCode(error)), retry)];
  }
  if (asked === wanted + fragment) shown = { fragment, draw };
  redraw();
}

async function pageFor(fragment: string): Promise<() => Child> {
  const [name, value = ""] = fragment.slice(1).split("=");
  if (name === "runs") {
    const runs = await loadRuns(loaded.rooms);
    return () => [tools(runs.all.length > 0 && printButton()), runsPage(runs)];
  }
  if (name === "lesson") {
    const lesson = await readLink(value);
    return () => received(lesson);
  }
  return () => {
    const lesson = [...loaded.builtIn, ...ownLessons()].find((one) => one.id === value);
    if (!lesson) return list(loaded.builtIn, loaded.rooms);
    const warning =
      unsaved.has(value) && h("p.note.warning", { role: "alert" }, t("lessons.unsaved"));
    return [warning, name === "edit" && !lesson.series ? editing(lesson) : reading(lesson)];
  };
}

function tools(...buttons: Child[]) {
  const back = h("a.button.quiet", { href: "#all" }, icon("book"), t("lessons.back"));
  return h(".row.for-screen", null, back, buttons);
}

function printButton() {
  return button([icon("print"), t("print")], () => print());
}

function editing(lesson: Listed) {
  const done = h("a.button.primary", { href: `#plan=${lesson.id}` }, t("done"));
  const audience = loaded.rooms.find(isOrigin)?.room.audience;
  return [tools(done, h("small", null, t("lessons.kept"))), editor(lesson, audience), done];
}

function reading(lesson: Listed) {
  const own = !lesson.series;
  const sending = (send: (whole: Lesson) => void) => () => {
    const whole = finished(lesson);
    if (whole) send(whole);
  };
  const erase = () => {
    keepLesson(lesson.id, null);
    location.hash = "all";
  };

  return [
    tools(
      button(t("lessons.run"), () => run(lesson, loaded.rooms), { class: "primary" }),
      printButton(),
      own && h("a.button", { href: `#edit=${lesson.id}` }, icon("pencil"), t("lessons.change")),
      button(t("lessons.copy"), () => editCopy(lesson)),
    ),
    plan(lesson),
    own &&
      h(
        ".row.for-screen",
        null,
        button([icon("download"), t("lessons.file")], sending(saveFile)),
        // A link to a file on this computer opens nowhere else.
        location.protocol !== "file:" &&
          button([icon("link"), t("lessons.link")], sending(copyLink)),
        confirmButton(t("lessons.delete"), t("lessons.delete.sure"), erase),
      ),
  ];
}

/** Somebody else may have written it, so it can't be run until it has been shown whole and kept. */
function received(lesson: Lesson) {
  const accept = () => {
    const same = ownLessons().find((one) => isSame(withoutId(one), lesson));
    location.hash = `plan=${same?.id ?? keep(lesson)}`;
  };
  return [
    tools(),
    h("p.note.for-screen", null, t("lessons.arrived")),
    plan(lesson),
    button(t("lessons.keep"), accept, { class: "primary for-screen" }),
  ];
}

function isSame(one: Lesson, other: Lesson) {
  const keys = [...Object.keys(other), ...Object.keys(other.situations[0])];
  return JSON.stringify(one, keys) === JSON.stringify(other, keys);
}
