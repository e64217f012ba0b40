// The fields for a situation's likely emotions, its theme, and its question for the talk.

import { EMOTIONS, MAX_LIKELY } from "../../generated/constants.ts";
import type { Emotion } from "../../generated/protocol.ts";
import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import type { Row } from "../../state/deck-rows.ts";
import { emotionName } from "../../ui/cards.ts";
import { bindValue, field, select } from "../../ui/controls.ts";
import { languageName } from "./selects.ts";

export function rowDetails(row: Row, number: number, languages: string[], changed: () => void) {
  const named = (column: string) => t("editor.cell", { column, row: number });
  row.questions ??= {};
  const { questions, likely = [] } = row;

  const emotions = Array.from({ length: MAX_LIKELY }, (_, index) => {
    const label = t("editor.likely", { number: index + 1 });
    const free = EMOTIONS.filter((one) => one === likely[index] || !likely.includes(one));
    const choose = (emotion: Emotion | "") => {
      const chosen = [...likely.slice(0, index), emotion, ...likely.slice(index + 1)];
      row.likely = chosen.flatMap((one) => one || []);
      changed();
    };
    const options = [["", "–"], ...free.map((one) => [one, emotionName(one)])];
    return h(
      ".field",
      null,
      h("span", null, label),
      select(named(label), likely[index] ?? "", options, choose),
    );
  });

  const theme = field(t("editor.theme"), {
    "aria-label": named(t("editor.theme")),
    ...bindValue(row as { theme: string }, "theme", changed),
  });

  const asked = [...new Set([...languages, ...Object.keys(questions)])].map((tag) => {
    const label = t("editor.question") + (tag === "und" ? "" : ` (${languageName(tag)})`);
    const props = { rows: 1, "aria-label": named(label), ...bindValue(questions, tag, changed) };
    return h(".question", null, field(label, props, "textarea"));
  });
  return h(".details", null, emotions, theme, asked);
}
