// The editor's drop-down menus.

import { TONES } from "../../generated/constants.ts";
import type { Tone } from "../../generated/protocol.ts";
import { h } from "../../lib/dom.ts";
import { language, t } from "../../lib/i18n.ts";

/** @param options Each is a value and its name. */
export function select(
  label: string,
  value: string,
  options: string[][],
  // biome-ignore lint/suspicious/noExplicitAny: the DOM gives any option back as a plain string
  onChoice: (value: any) => unknown,
) {
  const onchange = (event: { target: HTMLSelectElement }) => onChoice(event.target.value);
  return h(
    "select",
    { "aria-label": label, value, onchange },
    options.map(([value, name]) => h("option", { key: value, value }, name)),
  );
}

export function toneSelect(row: number, tone: Tone | "", onChoice: (tone: Tone) => unknown) {
  const options = TONES.map((one) => [one, t(`tone.${one}`)]);
  const label = t("editor.cell", { column: t("editor.tone"), row });
  if (!tone) options.unshift(["", t("editor.tone.choose")]);
  return select(label, tone, options, onChoice);
}

export function languageName(tag: string) {
  try {
    return new Intl.DisplayNames([language], { type: "language" }).of(tag) ?? tag;
  } catch {
    return tag;
  }
}
