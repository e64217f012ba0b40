// The editor's table, a page at a time, with what is wrong with each row.

/** @import {DeckDraft} from "../../state/deck-draft.js" */
/** @import {Entry} from "../../transport/http" */
import { MAX_CHARACTERS, MAX_SITUATIONS, ROUNDS, TONES } from "../../generated/constants.js";
import { h } from "../../lib/dom.js";
import { language, t } from "../../lib/i18n.js";
import { info } from "../../transport/api.js";
import { icon } from "../../ui/art.js";
import { toneLabel } from "../../ui/cards.js";
import { bindValue, button, field, iconButton } from "../../ui/controls.js";
import { redraw } from "../../ui/screen.js";

const PAGE = 50;

export class Table {
  #page = 0;
  #search = { text: "" };
  /** @type {Set<Entry> | null} Fixed when it is asked for, so that a row stays while it is mended. */
  #only = null;
  /** @type {{index: number, entry: Entry}[]} */
  #removed = [];
  #draft;

  /** @param {DeckDraft} draft */
  constructor(draft) {
    this.#draft = draft;
  }

  draw() {
    const { entries, filled, languages } = this.#draft;
    const warnings = rowWarnings(entries);
    const listed = [...entries.keys()].filter((index) => this.#only?.has(entries[index]) ?? true);
    const pages = Math.max(1, Math.ceil(listed.length / PAGE));
    this.#page = Math.min(this.#page, pages - 1);

    const heads = [t("editor.row"), t("editor.tone"), ...languages.map(columnName)];
    const rows = listed
      .slice(this.#page * PAGE, (this.#page + 1) * PAGE)
      .map((index) => this.#row(index, languages, warnings.get(index)));
    const troubleOnly = !!this.#only && !this.#search.text;
    const filter = () =>
      this.#narrow(troubleOnly ? null : entries.filter((_, index) => warnings.has(index)));
    const search = { type: "search", ...bindValue(this.#search, "text", () => this.#find()) };

    return [
      h("h2", null, t("situations", { count: filled.length })),
      counts(filled),
      (entries.length > PAGE || this.#search.text) && field(t("editor.search"), search),
      troubleOnly
        ? button(t("editor.all"), filter, { key: "filter" })
        : warnings.size > 0 &&
          button(t("editor.trouble", { count: warnings.size }), filter, { key: "filter" }),
      this.#only && h("p.small", { role: "status" }, t("situations", { count: listed.length })),
      rows.length > 0 &&
        h(
          "table.entries",
          null,
          h(
            "thead",
            null,
            h(
              "tr",
              null,
              heads.map((head) => h("th", null, head)),
              h("td"),
            ),
          ),
          h("tbody", null, rows),
        ),
      pages > 1 && this.#pager(pages),
      h(
        ".row",
        null,
        entries.length < MAX_SITUATIONS &&
          button([icon("plus"), t("editor.add")], () => this.#add()),
        this.#removed.length > 0 && button([icon("redraw"), t("editor.undo")], () => this.#undo()),
      ),
    ];
  }

  /**
   * @param {number} index
   * @param {string[]} languages
   * @param {string} [warning]
   */
  #row(index, languages, warning) {
    const entry = this.#draft.entries[index];
    const row = index + 1;
    const changed = () => this.#draft.touch();

    const tones = TONES.map((tone) => h("option", { value: tone }, t(`tone.${tone}`)));
    const texts = languages.map((tag, column) => {
      const label = t("editor.cell", { column: columnName(tag), row });
      const props = {
        rows: 2,
        dir: "auto",
        "aria-label": label,
        ...bindValue(entry.texts, tag, changed),
      };
      return h(
        "td.text-cell",
        null,
        languages.length > 1 && h("small.column-name", null, columnName(tag)),
        h("textarea", props),
        !column && warning && h("p.warning", null, warning),
      );
    });
    const toneProps = { "aria-label": t("editor.cell", { column: t("editor.tone"), row }) };

    return h(
      "tr",
      { key: index, class: warning && "to-check" },
      h("th", { scope: "row" }, row),
      h(
        "td.tone-cell",
        null,
        h("select", { ...toneProps, ...bindValue(entry, "tone", changed) }, tones),
      ),
      texts,
      h(
        "td.remove-cell",
        null,
        iconButton("trash", t("editor.remove", { row }), () => this.#remove(index)),
      ),
    );
  }

  /** @param {number} pages */
  #pager(pages) {
    const turn = (/** @type {number} */ by) => () => {
      this.#page = (this.#page + by + pages) % pages;
      redraw();
      queueMicrotask(() => document.querySelector(".entries")?.scrollIntoView());
    };
    return h(
      ".row.pager",
      null,
      button(t("editor.previous"), turn(-1)),
      h("p", { role: "status" }, t("editor.page", { page: this.#page + 1, pages })),
      button(t("editor.next"), turn(1)),
    );
  }

  /**
   * @param {Entry[] | null} entries Null shows them all.
   * @param {string} [search]
   */
  #narrow(entries, search = "") {
    this.#only = entries && new Set(entries);
    this.#search.text = search;
    this.#page = 0;
    redraw();
  }

  #find() {
    const { text } = this.#search;
    const wanted = unaccented(text.trim());
    const found = this.#draft.entries.filter(({ texts }) =>
      unaccented(Object.values(texts).join("\n")).includes(wanted),
    );
    this.#narrow(text ? found : null, text);
  }

  showAll() {
    this.#narrow(null);
  }

  #add() {
    const { entries } = this.#draft;
    entries.push({ tone: entries.at(-1)?.tone ?? "light", texts: {} });
    this.#draft.touch();
    this.showAll();
    this.#page = Infinity;
    queueMicrotask(() =>
      document.querySelector("tbody tr:last-child")?.querySelector("textarea")?.focus(),
    );
  }

  /** @param {number} index */
  #remove(index) {
    this.#removed.push({ index, entry: this.#draft.entries.splice(index, 1)[0] });
    this.#draft.touch();
  }

  #undo() {
    const last = this.#removed.pop();
    if (last) this.#draft.entries.splice(last.index, 0, last.entry);
    this.#draft.touch();
  }
}

/** @param {string} text */
function unaccented(text) {
  return text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("’", "'");
}

/** @param {string} tag */
function columnName(tag) {
  const name = tag !== "und" && new Intl.DisplayNames([language], { type: "language" }).of(tag);
  return name || t("editor.situation");
}

/** @param {Entry[]} entries */
function counts(entries) {
  const chips = TONES.map((tone) =>
    h(
      "li.chip",
      null,
      toneLabel(tone),
      h("b", null, entries.filter((one) => one.tone === tone).length),
    ),
  );
  const hidden = entries.filter((one) => !info.tones.includes(one.tone)).length;
  const playable = entries.length - hidden;
  return [
    h("ul.chips", null, chips),
    playable > 0 && playable < ROUNDS && h("p.warning", null, t("deck.few", { count: playable })),
    hidden > 0 && h("p.warning", null, t("editor.over_ceiling", { count: hidden })),
  ];
}

/** @param {Entry[]} entries */
function rowWarnings(entries) {
  /** @type {Map<number, string>} */
  const warnings = new Map();
  /** @type {Map<string, number>} */
  const seen = new Map();

  entries.forEach(({ texts }, index) => {
    for (const [tag, typed] of Object.entries(texts)) {
      const text = typed.trim();
      const look = `${tag} ${text
        .toLowerCase()
        .replace(/\s{2,}|[^\S ]/g, " ")
        .replaceAll("’", "'")}`;
      const first = seen.get(look);
      if (first !== undefined) warnings.set(index, t("editor.repeat", { row: first + 1 }));
      else if (text) seen.set(look, index);

      const length = text.length > MAX_CHARACTERS ? [...text].length : 0;
      if (length > MAX_CHARACTERS) warnings.set(index, t("editor.too_long", { length }));
    }
  });
  return warnings;
}
