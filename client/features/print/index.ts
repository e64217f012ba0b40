// A deck to read through, and a whole table game laid out for a printer.

import symbols from "../../art/print.svg";
import type { Entry } from "../../connection/answers.ts";
import { call, info } from "../../connection/api.ts";
import { errorCode } from "../../connection/errors.ts";
import { PACKS } from "../../generated/constants.ts";
import { type Child, h } from "../../lib/dom.ts";
import { addressAudience, errorText, loadTexts, t } from "../../lib/i18n.ts";
import { hasText } from "../../state/deck-rows.ts";
import { findDraft } from "../../state/draft-storage.ts";
import { flipped } from "../../state/settings.ts";
import { addSprite, icon } from "../../ui/art.ts";
import { toneLabel } from "../../ui/cards.ts";
import { button, chip, toggle } from "../../ui/controls.ts";
import { deckName } from "../../ui/deck-name.ts";
import { topBar } from "../../ui/desk.ts";
import { notice } from "../../ui/notice.ts";
import { showPage } from "../../ui/screen/page.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { loadThemes } from "../../ui/themes.ts";
import { formSwitch, pickFormAtRandom } from "./rules.ts";
import * as sheets from "./sheets.ts";
import { printed } from "./situations.ts";

type Deck = { id: string; title: string; entries: Entry[] };
type Settings = ReturnType<typeof defaultSettings>;

const BUILT_IN = ["builtin", ...PACKS];

export async function open() {
  addSprite(symbols);
  pickFormAtRandom();
  try {
    const [deck] = await Promise.all([loadDeck(), loadThemes(), loadTexts("rules")]);
    if (deck.id === "children") addressAudience("children");
    if (deck.id === "school") addressAudience("class");
    const settings = defaultSettings(deck);
    showPage(() => [topBar(), page(deck, settings)]);
  } catch (error) {
    showPage(() => notice(errorText(errorCode(error)), h("a.button", { href: "./" }, t("home"))));
  }
}

async function loadDeck(): Promise<Deck> {
  const query = new URLSearchParams(location.search);
  const unsaved = query.get("draft");
  const draft = unsaved === null ? null : findDraft(unsaved)?.draft;
  if (unsaved === "" || (unsaved && draft)) {
    const rows = draft?.entries.filter((row) => hasText(row) && !row.leftOut) ?? [];
    const entries = rows.map((row) => ({ ...row, tone: row.tone || "light" }));
    return { id: unsaved, title: draft?.title ?? "", entries };
  }
  return call("GET", `api/decks/${encodeURIComponent(unsaved ?? query.get("deck") ?? "builtin")}`);
}

function defaultSettings(deck: Deck) {
  // Whoever prints the game's own cards may hand them to children without having read them.
  const ours = BUILT_IN.includes(deck.id);
  return {
    tones: info.tones.filter((tone) => tone !== "spicy" || !ours),
    paper: /-(US|CA|MX)$/.test(navigator.language) ? "Letter" : "A4",
    details: deck.id !== "builtin",
    equipment: true,
    browsing: false,
  };
}

function page(deck: Deck, settings: Settings) {
  const { tones, paper, details, equipment, browsing } = settings;
  const situations = deck.entries
    .filter((entry) => tones.includes(entry.tone))
    .map((entry) => printed(entry, { details, aboutPlayers: deck.id === "table" }));
  const listed = browsing && situations.map((one) => h("li", null, sheets.situationParts(one)));

  return h(
    "main.print",
    { class: paper.toLowerCase() },
    h(
      ".desk",
      null,
      controls(deck, settings, situations.length),
      listed && h("ul.browsing", null, listed),
    ),
    h(
      ".papers",
      { class: browsing && "unshown", role: "region", "aria-label": t("print.preview") },
      equipment && sheets.equipmentSheets(deck.id === "children"),
      sheets.situationSheets(situations),
    ),
  );
}

function controls(deck: Deck, settings: Settings, count: number) {
  const set = (change: Partial<Settings>) => {
    Object.assign(settings, change);
    redraw();
  };

  const tones = info.tones
    .filter((tone) => deck.entries.some((entry) => entry.tone === tone))
    .map((tone) => {
      const flip = () => set({ tones: flipped(settings.tones, tone) });
      return chip(toneLabel(tone), settings.tones.includes(tone), flip);
    });
  const papers = ["A4", "Letter"].map((paper) =>
    chip(paper, paper === settings.paper, () => set({ paper })),
  );
  const views = [
    chip(t("print.preview"), !settings.browsing, () => set({ browsing: false })),
    chip(t("print.browse", { count }), settings.browsing, () => set({ browsing: true })),
  ];
  const detailed = deck.entries.some((one) => one.likely?.length || one.theme || one.questions);

  return [
    h("h1", { tabindex: -1 }, t("print"), " · ", h("bdi", null, deckName(deck))),
    h("p", null, t("print.lead")),
    choice(t("print.decks"), deckLinks(deck)),
    choice(t("tones"), tones),
    choice(t("print.paper"), papers),
    detailed && toggle(t("details"), "", settings.details, (details) => set({ details })),
    toggle(t("print.equipment"), "", settings.equipment, (equipment) => set({ equipment })),
    settings.equipment && deck.id !== "children" && formSwitch(),
    button([icon("print"), t("print")], () => print(), { class: "primary" }),
    choice(t("print.show"), views),
  ];
}

function choice(label: string, chips: Child) {
  const props = { key: label, role: "group", "aria-label": label };
  return h(".field", props, h("span", null, label), h(".chips", null, chips));
}

function deckLinks(deck: Deck) {
  const operators = info.decks.filter((one) => !BUILT_IN.includes(one.id));
  return [...BUILT_IN.map((id) => ({ id, title: "" })), ...operators].map((one) => {
    const props = { href: `print?deck=${one.id}`, "aria-current": one.id === deck.id && "page" };
    return h("a.button.chip", props, h("bdi", null, deckName(one)));
  });
}
