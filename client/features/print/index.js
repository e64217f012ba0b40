// A whole table game, laid out for a printer.

/** @import {Entry} from "../../transport/http" */
import { h } from "../../lib/dom.js";
import { errorText, t } from "../../lib/i18n.js";
import { DeckDraft } from "../../state/deck-draft.js";
import { call, errorCode, info } from "../../transport/api.js";
import { icon } from "../../ui/art.js";
import { toneLabel } from "../../ui/cards.js";
import { button, chip } from "../../ui/controls.js";
import { deckName } from "../../ui/deck-name.js";
import { topBar } from "../../ui/desk.js";
import { notice } from "../../ui/notice.js";
import { redraw, showPage } from "../../ui/screen.js";
import { boardSheet, emotionSheets, scoreSheet, situationSheets, voteSheets } from "./sheets.js";

export async function open() {
  /** @type {{id: string, title: string, entries: Entry[]}} */
  let deck;
  try {
    deck = await loadDeck();
  } catch (error) {
    return showPage(() =>
      notice(errorText(errorCode(error)), h("a.button", { href: "./" }, t("home"))),
    );
  }

  let paper = /-(US|CA|MX)$/.test(navigator.language) ? "Letter" : "A4";
  const tones = new Set(info.tones);

  const papers = () =>
    ["A4", "Letter"].map((size) =>
      chip(size, size === paper, () => {
        paper = size;
        redraw();
      }),
    );
  const toneChips = () =>
    info.tones.map((tone) =>
      chip(toneLabel(tone), tones.has(tone), () => {
        if (!tones.delete(tone)) tones.add(tone);
        redraw();
      }),
    );
  const others = info.decks.filter((one) => one.id !== deck.id);

  showPage(() => [
    topBar(),
    h(
      "main.print",
      { class: paper.toLowerCase() },
      h(
        ".desk",
        null,
        h("h1", { tabindex: -1 }, t("print"), " · ", h("bdi", null, deckName(deck))),
        h("p", null, t("print.lead")),
        h(".chips", { role: "group", "aria-label": t("print.paper") }, papers()),
        h(".chips", { role: "group", "aria-label": t("tones") }, toneChips()),
        button([icon("print"), t("print")], () => print(), { class: "primary" }),
        h(
          ".row",
          null,
          others.map((one) => h("a.button.quiet", { href: `print?deck=${one.id}` }, deckName(one))),
        ),
      ),
      h(
        ".papers",
        { role: "region", "aria-label": t("print.preview") },
        scoreSheet(),
        boardSheet(),
        emotionSheets(),
        voteSheets(),
        situationSheets(deck.entries.filter((entry) => tones.has(entry.tone))),
      ),
    ),
  ]);
}

async function loadDeck() {
  const query = new URLSearchParams(location.search);
  const unsaved = query.get("draft");
  if (unsaved === null) {
    return call("GET", `api/decks/${encodeURIComponent(query.get("deck") ?? "builtin")}`);
  }
  const { id, title, filled } = await new DeckDraft(unsaved, "", redraw).load();
  return { id, title, entries: filled };
}
