// Bringing a file's rows into the draft, reading them again, and taking them back.

import type { FileChoices, FilePreview, RowPreview } from "../../connection/answers.ts";
import { call } from "../../connection/api.ts";
import { RequestError } from "../../connection/errors.ts";
import { MAX_FILE_BYTES, MAX_TITLE } from "../../generated/constants.ts";
import { language, t } from "../../lib/i18n.ts";
import { tabStorage } from "../../lib/storage.ts";
import type { DeckDraft } from "../../state/deck-draft.ts";
import { contentOf, hasDetails, isBlank, isKept, type Row } from "../../state/deck-rows.ts";
import { type Import, randomHex, storedDrafts } from "../../state/draft-storage.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { problemOf } from "./problems.ts";
import { comparableTexts } from "./row-warnings.ts";
import { scrollTo } from "./scroll.ts";

// The table says these itself, and goes on saying so until they are mended.
const SEEN_BY_THE_TABLE = ["too_long", "unknown_tone", "repeat", "repeat_across_sheets"];

export class Imports {
  /** Why the last file could not be read again. */
  problem = "";
  #draft;
  #changed;

  constructor(draft: DeckDraft, changed: () => void) {
    this.#draft = draft;
    this.#changed = changed;
    this.forgetOldFiles();
  }

  async add(file: File) {
    if (file.size > MAX_FILE_BYTES) throw new RequestError("bad_deck", t("editor.too_big"));

    const bytes = new Uint8Array(await file.arrayBuffer());
    // Pasted text needs no guess at its encoding.
    const choices = file.name ? {} : { encoding: "utf-8" };
    const preview = await previewOf(file, file.name, choices);
    const one: Import = { id: randomHex(4), name: file.name, choices, preview, repeats: 0 };
    // Apart from the draft, which must not fail to fit because of it.
    tabStorage.set(
      `file.${one.id}`,
      btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")),
    );

    const title = preview.title || file.name.replace(/\.\w+$/, "");
    if (!this.#draft.title) this.#draft.title = one.title = [...title].slice(0, MAX_TITLE).join("");
    this.#draft.imports.push(one);
    this.#placeRows(one, preview);
    scrollTo(`.import-${one.id}`);
  }

  /** A file stays with its tab, and its rows may have moved to another. */
  hasFile({ id }: Import) {
    return tabStorage.get(`file.${id}`, "") !== "";
  }

  /** @param replace Whether it takes the place of the deck's other rows. */
  async readAgain(one: Import, more: FileChoices, replace = false) {
    const choices = { ...one.choices, ...more };
    one.choices = choices;
    this.problem = "";
    try {
      const stored = atob(tabStorage.get(`file.${one.id}`, ""));
      const file = new Blob([Uint8Array.from(stored, (byte) => byte.charCodeAt(0))]);
      const preview = await previewOf(file, one.name, choices);
      if (choices !== one.choices || !this.#draft.imports.includes(one)) return;

      if (replace) {
        one.replaced = this.#draft.rows.filter((row) => row.from !== one.id);
        this.#draft.rows = [];
      }
      this.#placeRows(one, preview);
    } catch (error) {
      this.problem = problemOf(error);
      redraw();
    }
  }

  undo(one: Import) {
    const draft = this.#draft;
    draft.rows = [...(one.replaced ?? []), ...draft.rows.filter((row) => row.from !== one.id)];
    if (draft.title === one.title) draft.title = "";
    draft.imports = draft.imports.filter((other) => other !== one);
    tabStorage.set(`file.${one.id}`, null);
    this.#changed();
  }

  forgetOldFiles() {
    const drafts = [this.#draft, ...storedDrafts().map(({ draft }) => draft)];
    const used = drafts.flatMap(({ imports = [] }) => imports.map(({ id }) => id));
    for (const id of tabStorage.namesAfter("file.")) {
      if (!used.includes(id)) tabStorage.set(`file.${id}`, null);
    }
  }

  #placeRows(one: Import, preview: FilePreview) {
    const before = this.#draft.rows.filter((row) => !isBlank(row));
    const others = before.filter((row) => row.from !== one.id);
    const known = new Map(others.filter(isKept).map((row) => [comparableTexts(row).join(), row]));
    const read = preview.sheets.flatMap(({ rows }) => rows.flatMap((row) => rowsOf(row, one.id)));
    const fresh = read.filter((row) => !addsNothing(row, known.get(comparableTexts(row).join())));

    const place = before.findIndex((row) => row.from === one.id);
    const at = place < 0 ? others.length : place;
    this.#draft.rows = [...others.slice(0, at), ...fresh, ...others.slice(at)];

    for (const sheet of preview.sheets) {
      for (const column of sheet.columns) {
        const filled = sheet.rows.find((row) => !row.skipped && row.cells[column.letter]);
        column.name ||= filled?.cells[column.letter] ?? "";
      }
      sheet.rows = [];
    }
    Object.assign(one, { preview, repeats: read.length - fresh.length, corrected: false });
    this.#changed();
  }
}

function previewOf(file: Blob, name: string, choices: FileChoices): Promise<FilePreview> {
  const query = new URLSearchParams({ name, lang: language, choices: JSON.stringify(choices) });
  return call("POST", `api/decks/preview?${query}`, file);
}

function rowsOf({ entries, skipped, notices = [], problem }: RowPreview, from: string): Row[] {
  const told = [...(problem && !skipped ? [problem] : []), ...notices];
  const reasons = told.filter(({ code }) => !SEEN_BY_THE_TABLE.includes(code));
  const note = reasons.map(({ message }) => message).join(" ") || undefined;
  const toneNote = problem?.code === "unknown_tone" ? problem.message : undefined;
  // Nobody needs to be asked about a header that we know, or a tone's heading.
  if (skipped && !note) return [];
  return entries.map((entry) => ({
    ...entry,
    tone: entry.tone ?? "",
    note,
    toneNote,
    from,
    leftOut: skipped,
  }));
}

/** The same text with another tone or other details is a change, and must not be lost. */
function addsNothing(row: Row, known?: Row) {
  const details = (one: Row) => JSON.stringify({ ...contentOf(one), tone: "", texts: {} });
  if (!known || (row.tone && row.tone !== known.tone)) return false;
  return !hasDetails(row) || details(row) === details(known);
}
