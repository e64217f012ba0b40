// The editor's table, a page at a time, with the rows to check first.

import { info } from "../../connection/api.ts";
import { MAX_SITUATIONS, ROUNDS, TONES } from "../../generated/constants.ts";
import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import { searchable } from "../../lib/searchable.ts";
import type { DeckDraft } from "../../state/deck-draft.ts";
import { hasDetails, isBlank, type Row } from "../../state/deck-rows.ts";
import { icon } from "../../ui/art.ts";
import { toneLabel } from "../../ui/cards.ts";
import { bindValue, button, field, toggle } from "../../ui/controls.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { keyOf, type RowContext, tableRow } from "./row.ts";
import { RowEdits } from "./row-edits.ts";
import { rowWarnings } from "./row-warnings.ts";
import { scrollTo } from "./scroll.ts";

const ROWS_A_PAGE = 50;

export class Table {
  #page = 0;
  #search = { text: "" };
  /** These two are fixed when they are asked for, so that a row stays while it is mended. */
  #found: Set<Row> | null = null;
  #gathered = new Set<Row>();
  /** Null until the deck has details, or the person says. */
  #details: boolean | null = null;
  #draft;
  #edits;

  constructor(draft: DeckDraft, changed: () => void) {
    this.#draft = draft;
    this.#edits = new RowEdits(draft, changed);
    this.gather();
  }

  draw() {
    const { rows, kept, languages } = this.#draft;
    if (!rows.length) rows.push({ tone: "light", texts: {} });
    if (this.#details === null && rows.some(hasDetails)) this.#details = true;

    const numbered = rows.filter((row) => !row.leftOut);
    const numbers = new Map(numbered.map((row, index) => [row, index + 1]));
    const warnings = rowWarnings(numbered);
    const context: RowContext = {
      edits: this.#edits,
      languages,
      details: this.#details ?? false,
      onEnter: (...where) => this.#startNext(...where),
    };
    const listed = this.#listed;
    const pages = Math.max(1, Math.ceil(listed.length / ROWS_A_PAGE));
    this.#page = Math.min(this.#page, pages - 1);
    const page = listed.slice(this.#page * ROWS_A_PAGE, (this.#page + 1) * ROWS_A_PAGE);
    const list = (first: boolean) => {
      const items = page
        .filter((row) => this.#comesFirst(row) === first)
        .map((row) => tableRow(row, numbers.get(row) ?? 0, warnings.get(row) ?? "", context));
      return items.length > 0 && h("ul.entries", null, items);
    };

    const checking = list(true);
    const scattered = [...warnings.keys()].filter((row) => !this.#comesFirst(row)).length;
    const gather = () => {
      this.gather();
      scrollTo(".checking");
    };
    const search = { type: "search", ...bindValue(this.#search, "text", () => this.#find()) };
    const showDetails = (shown: boolean) => {
      this.#details = shown;
      redraw();
    };

    return [
      (rows.length > ROWS_A_PAGE || this.#search.text) &&
        h(".search", null, field(t("editor.search"), search)),
      checking && h("section.checking", null, this.#checkingHead(), checking),
      h("h2", null, t("situations", { count: kept.length })),
      list(false),
      pages > 1 && this.#pager(pages),
      h(
        ".row",
        null,
        button([icon("plus"), t("editor.add")], () => this.#add()),
        scattered > 0 && button(t("editor.trouble", { count: scattered }), gather),
      ),
      counts(kept),
      toggle(t("details"), "", this.#details ?? false, showDetails),
    ];
  }

  undoButton() {
    return (
      this.#edits.canUndo && button([icon("redraw"), t("editor.undo")], () => this.#edits.undo())
    );
  }

  /** Bring the rows with a warning to the top, and any that `also` picks. */
  gather(also?: (row: Row) => unknown) {
    const { kept } = this.#draft;
    this.reset();
    this.#gathered = new Set([...rowWarnings(kept).keys(), ...(also ? kept.filter(also) : [])]);
    this.#page = 0;
  }

  /** Show every row in its place. */
  reset() {
    this.#gathered.clear();
    this.#found = null;
    this.#search.text = "";
    redraw();
  }

  #comesFirst(row: Row) {
    return Boolean(row.note || row.theirs) || this.#gathered.has(row);
  }

  get #listed() {
    const rows = this.#draft.rows.filter((row) => this.#found?.has(row) ?? true);
    // Those that are left out need no answer, so they wait behind those that do.
    const rank = (row: Row) => (row.leftOut ? 1 : this.#comesFirst(row) ? 0 : 2);
    return rows.sort((one, other) => rank(one) - rank(other));
  }

  #pager(pages: number) {
    const turn = (by: number) => {
      this.#page = (this.#page + by + pages) % pages;
      scrollTo(".entries");
    };
    return h(
      ".row.pager",
      { key: "pager" },
      button(t("editor.previous"), () => turn(-1)),
      h("p", { role: "status" }, t("editor.page", { page: this.#page + 1, pages })),
      button(t("editor.next"), () => turn(1)),
    );
  }

  #checkingHead() {
    const doubted = this.#draft.rows.filter((row) => row.note && !row.leftOut && !row.theirs);
    const keepAll = () => {
      for (const row of doubted) this.#edits.keep(row);
    };
    return h(
      ".row",
      null,
      h("h2", null, t("editor.checking")),
      doubted.length > 2 &&
        button(t("editor.doubt.keep_all", { count: doubted.length }), keepAll, { class: "chip" }),
    );
  }

  #find() {
    const wanted = searchable(this.#search.text.trim());
    const matches = ({ texts, theme }: Row) =>
      searchable([...Object.values(texts), theme].join("\n")).includes(wanted);
    this.#found = wanted ? new Set(this.#draft.rows.filter(matches)) : null;
    this.#page = 0;
    redraw();
  }

  #add() {
    const last = this.#draft.rows.at(-1);
    const fresh: Row = { tone: last?.tone || "light", texts: {} };
    this.#focus(last && isBlank(last) ? last : this.#edits.insertAfter(last, fresh));
  }

  #startNext(row: Row, tag: string, { value, selectionEnd }: HTMLTextAreaElement) {
    if (isBlank(row)) return;
    const { rows, languages } = this.#draft;
    // Translations can't be cut at the same place.
    const cut = languages.length > 1 || !selectionEnd ? value.length : selectionEnd;
    const next = rows[rows.indexOf(row) + 1];
    if (next && isBlank(next) && cut === value.length) return this.#focus(next);

    const added = this.#edits.split(row, tag, [value.slice(0, cut), value.slice(cut)]);
    if (this.#comesFirst(row)) this.#gathered.add(added);
    this.#focus(added);
  }

  #focus(row: Row) {
    this.#found?.add(row);
    this.#page = Math.floor(this.#listed.indexOf(row) / ROWS_A_PAGE);
    redraw();
    queueMicrotask(() => {
      const field = document.querySelector<HTMLElement>(`[data-key="${keyOf(row)}"] textarea`);
      field?.focus();
      field?.scrollIntoView({ block: "nearest" });
    });
  }
}

function counts(rows: Row[]) {
  const chips = TONES.map((tone) =>
    h(
      "li.chip",
      null,
      toneLabel(tone),
      h("b", null, rows.filter((row) => row.tone === tone).length),
    ),
  );
  const hidden = rows.filter((row) => row.tone && !info.tones.includes(row.tone)).length;
  const playable = rows.length - hidden;
  return [
    rows.length > 0 && h("ul.chips", null, chips),
    playable > 0 && playable < ROUNDS && h("p.small", null, t("deck.few", { count: playable })),
    hidden > 0 && h("p.warning", null, t("editor.over_ceiling", { count: hidden })),
    rows.length > MAX_SITUATIONS && h("p.warning", null, t("editor.too_many")),
  ];
}
