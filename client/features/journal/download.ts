// All that a reader may read, as a file.

import type { JournalGame } from "../../generated/protocol.ts";
import { type Child, h, patch } from "../../lib/dom.ts";
import { language, t } from "../../lib/i18n.ts";
import { staticUrl } from "../../lib/static-files.ts";
import type { RoomState } from "../../state/room-state.ts";
import { button } from "../../ui/controls.ts";
import { download } from "../../ui/transfer.ts";
import { openWithAllGames } from "./all-games.ts";
import { entries, gameDetails, summary, timeline } from "./entry.ts";
import { writtenNote } from "./notes.ts";

export function openDownload(state: RoomState, title: string) {
  openWithAllGames(state, t("journal.download"), (games) => [
    h("p", { role: "status" }, t("journal.download.ready", { count: timeline(games).length })),
    games.some(({ note }) => note) && h("p", null, t("journal.download.notes")),
    button(t("journal.download.page"), () => save(asPage(state, games, title), "html"), {
      class: "primary",
    }),
    button(t("journal.download.json"), () => save(asJson(games), "json")),
  ]);
}

function save(file: Blob, extension: string) {
  // Swedish writes a date as 2026-12-30.
  download(file, `revelations-journal-${new Date().toLocaleDateString("sv")}.${extension}`);
}

function asJson(games: JournalGame[]) {
  return new Blob([JSON.stringify({ games }, null, 2)], { type: "application/json" });
}

/** It holds this page's styles and drawings, and its policy lets it run and fetch nothing. */
function asPage({ room }: RoomState, games: JournalGame[], title: string) {
  const policy = "default-src 'none'; style-src 'unsafe-inline'";
  const head = [
    h("meta", { charset: "utf-8" }),
    h("meta", { "http-equiv": "Content-Security-Policy", content: policy }),
    h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
    h("title", null, title),
  ];
  const rules = [...document.styleSheets]
    .filter(({ href }) => href?.includes(staticUrl("styles/")))
    .flatMap(({ cssRules }) => [...cssRules].map(({ cssText }) => cssText));
  const sprites = [...document.querySelectorAll("body > svg")].map(({ outerHTML }) => outerHTML);
  const whole = (game: JournalGame) =>
    h(
      "section.entry",
      null,
      h("h2.entry-top", null, summary(game)),
      writtenNote(game),
      gameDetails(game),
    );

  const parts = [
    `<!doctype html><html lang="${language}">${asMarkup(head)}<style>${rules.join("\n")}</style>`,
    `<body>${sprites.join("")}<main class="saved-journal">${asMarkup(h("h1", null, title))}`,
    ...entries(timeline(games), room.pace === "daily", whole).map(asMarkup),
    "</main></body></html>",
  ];
  return new Blob(parts, { type: "text/html" });
}

/** The browser does the escaping, so what people typed stays text. */
function asMarkup(content: Child) {
  const holder = document.createElement("div");
  patch(holder, content);
  return holder.innerHTML;
}
