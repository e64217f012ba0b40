// The editor's drop-down menus.

import { TONES } from "../../generated/constants.ts";
import type { Tone } from "../../generated/protocol.ts";
import { language, t } from "../../lib/i18n.ts";
import { select } from "../../ui/controls.ts";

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
