// What is wrong with each row of the table.

import { MAX_CHARACTERS, MAX_THEME } from "../../generated/constants.ts";
import { t } from "../../lib/i18n.ts";
import { hasText, isKept, type Row } from "../../state/deck-rows.ts";

/** Its texts, in a form where two that differ only in case or spacing are equal. */
export function comparableTexts({ texts }: Row) {
  return Object.entries(texts).flatMap(([tag, typed]) => {
    const text = typed.trim().toLowerCase();
    return text ? `${tag} ${text.replace(/\s{2,}|[^\S ]/g, " ").replace(/’/g, "'")}` : [];
  });
}

/** No field has a `maxlength`, which would cut pasted text without a word. */
export function lengthFault(text: string, limit: number) {
  const length = text.length > limit ? [...text.trim()].length : 0;
  return length > limit ? t("editor.too_long", { length, limit }) : "";
}

/** What keeps it from being saved, if anything. */
export function faultOf(row: Row) {
  if (!isKept(row)) return "";
  if (row.theirs) return t("editor.merge.both");
  if (!hasText(row)) return t("editor.no_text");

  const texts = [...Object.values(row.texts), ...Object.values(row.questions ?? {})];
  return (
    texts.map((text) => lengthFault(text, MAX_CHARACTERS)).find(Boolean) ||
    lengthFault(row.theme ?? "", MAX_THEME) ||
    (row.tone ? "" : (row.toneNote ?? t("editor.no_tone")))
  );
}

/** @param rows Those that have a number, in order. */
export function rowWarnings(rows: Row[]) {
  const warnings = new Map<Row, string>();
  const seen = new Map<string, number>();

  rows.forEach((row, index) => {
    for (const text of comparableTexts(row)) {
      const first = seen.get(text);
      if (first === undefined) seen.set(text, index);
      else warnings.set(row, t("editor.repeat", { row: first + 1 }));
    }
    // One question above the table covers all the rows that only lack a tone.
    const fault = faultOf(row.toneNote ? row : { ...row, tone: "light" });
    if (fault) warnings.set(row, fault);
  });
  return warnings;
}
