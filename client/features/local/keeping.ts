// Saving everything to a file, opening one, and reminding people to.

import { call } from "../../connection/api.ts";
import { database } from "../../connection/local/database.ts";
import { h } from "../../lib/dom.ts";
import { language, t } from "../../lib/i18n.ts";
import { browserStorage } from "../../lib/storage.ts";
import { keptLessons, restoreLesson } from "../../state/kept-lessons.ts";
import { ownDecks, rememberDeck } from "../../state/own-decks.ts";
import { icon } from "../../ui/art.ts";
import { button, fileButton } from "../../ui/controls.ts";
import { openDialog } from "../../ui/screen/dialog.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { toastFailure } from "../../ui/screen/toast.ts";
import { download } from "../../ui/transfer.ts";

export type AsAdult = (action: () => unknown) => unknown;

const REMIND_AFTER_MS = 7 * 24 * 3600 * 1000;
const OUTCOMES = ["added", "updated", "copied", "unchanged", "damaged"];

let finishedGames = 0;
let hasChildrensRoom = false;

/** The home page and the editor list what a browser has keys to. Here, that is all that is stored. */
export async function listWhatIsStored() {
  const [rooms, decks] = await Promise.all([documents("room:"), documents("deck:")]);
  for (const [code] of rooms) browserStorage.set(`token.${code}`, "local");
  for (const [id, { title = "" }] of decks) {
    const isListed = ownDecks().some((one) => one.id === id && one.title === title);
    if (!isListed) rememberDeck({ id, secret: "local", title });
  }
  finishedGames = rooms.reduce((sum, [, { room }]) => sum + (room?.games ?? 0), 0);
  hasChildrensRoom = rooms.some(([, { room }]) => room?.audience === "children");
}

async function documents(prefix: string) {
  const { records } = await database.read(prefix);
  return [...records].map(([key, text]) => [key.slice(prefix.length), parsed(text)] as const);
}

/** A damaged record says so when it is opened. */
function parsed(text: string) {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

function lastSaved() {
  return browserStorage.get("backup", { time: 0, games: 0 });
}

export function onHomePage(asAdult: AsAdult) {
  const { time, games } = lastSaved();
  const isDue = finishedGames !== games && Date.now() - time > REMIND_AFTER_MS;
  const open = () => asAdultIfChildren(openKeeping, asAdult);
  return [
    isDue && finishedGames > 0 && h("p.small.reminder", null, t("local.remind")),
    button([icon("download"), t("local.keeping")], open, { class: "quiet" }),
  ];
}

/** @param always Or else only if it has not been done lately. */
export function reminder(always: boolean, asAdult: AsAdult) {
  const isDue = always || Date.now() - lastSaved().time > REMIND_AFTER_MS;
  const save = button([icon("download"), t("local.save")], () =>
    asAdultIfChildren(saveEverything, asAdult),
  );
  return isDue && h(".note", { key: "reminder" }, h("p", null, t("local.remind")), save);
}

/** The file holds every journal, and an adult's notes. */
async function asAdultIfChildren(action: () => unknown, asAdult: AsAdult) {
  await listWhatIsStored();
  if (hasChildrensRoom) asAdult(action);
  else action();
}

function openKeeping() {
  openDialog(() => {
    const { time } = lastSaved();
    const date = new Date(time).toLocaleDateString(language, { dateStyle: "long" });
    const content = [
      h("p", null, t("local.keeping.why")),
      button([icon("download"), t("local.save")], saveEverything, { class: "primary" }),
      h("p.small", null, time ? t("local.saved.on", { date }) : t("local.saved.never")),
      fileButton(t("local.open"), openFile),
      h("p.small", null, t("local.open.hint")),
      button(t("local.licences"), openLicences, { class: "quiet" }),
    ];
    return { title: t("local.keeping"), content };
  });
}

async function saveEverything() {
  try {
    const file = JSON.stringify({ ...(await call("GET", "api/backup")), lessons: keptLessons() });
    const day = new Date().toLocaleDateString("sv");
    download(new Blob([file], { type: "application/json" }), `Revelations-${day}.json`);
    browserStorage.set("backup", { time: Date.now(), games: finishedGames });
    redraw();
  } catch (error) {
    toastFailure(error);
  }
}

async function openFile([file]: File[]) {
  try {
    const { counts } = await call("POST", "api/backup", file);
    const { lessons = {} } = await new Response(file).json();
    for (const id of Object.keys(lessons)) {
      const outcome = restoreLesson(id, lessons[id]);
      counts[outcome] = (counts[outcome] ?? 0) + 1;
    }
    const lines = OUTCOMES.filter((one) => counts[one]).map((one) =>
      h("p", null, t(`local.opened.${one}`, { count: counts[one] })),
    );
    const showThem = () => location.reload();
    const content = [lines, button(t("done"), showThem, { class: "primary" })];
    openDialog(() => ({ title: t("local.opened"), content }), showThem);
  } catch (error) {
    toastFailure(error);
  }
}

function openLicences() {
  const text = JSON.parse(document.getElementById("licences")?.textContent ?? '""');
  const content = h("pre.licences", { lang: "en", tabindex: 0 }, text);
  openDialog(() => ({ title: t("local.licences"), content }));
}
