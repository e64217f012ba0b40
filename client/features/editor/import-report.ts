// What an import added and assumed, above the table.

import type { FilePreview } from "../../connection/answers.ts";
import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import type { DeckDraft } from "../../state/deck-draft.ts";
import type { Import } from "../../state/draft-storage.ts";
import { askToConfirm, button } from "../../ui/controls.ts";
import type { Imports } from "./imports.ts";
import { openReadingChoices } from "./reading-choices.ts";

export function importReport(one: Import, draft: DeckDraft, imports: Imports) {
  const { kept } = draft;
  const count = kept.filter((row) => row.from === one.id).length;
  const notices = [
    one.repeats > 0 && t("import.repeats", { count: one.repeats }),
    ...one.preview.notices.map(({ message }) => message),
    ...sheetMessages(one.preview, "notices"),
  ].map((message) => message && h("li", null, message));

  const action = (label: string, run: () => unknown) => {
    const ask = () => askToConfirm(label, t("import.corrected"), { [label]: run });
    return button(label, () => (one.corrected ? ask() : run()), { class: "chip" });
  };
  const sample = () => draft.kept.filter((row) => row.from === one.id).slice(0, 2);

  return h(
    `section.import-${one.id}.import.panel`,
    null,
    h(
      "p",
      { role: "status" },
      h("b", null, t("import.added", { count })),
      " ",
      h("bdi", null, one.name),
    ),
    sheetMessages(one.preview, "questions").map((message) => h("p.warning", null, message)),
    notices.some(Boolean) && h("ul.small", null, notices),
    imports.problem && h("p.warning", { role: "alert" }, imports.problem),
    h(
      ".row",
      null,
      imports.hasFile(one) && [
        action(t("import.differently"), () => openReadingChoices(one, imports, sample)),
        !one.replaced &&
          kept.length > count &&
          action(t("import.replace"), () => imports.readAgain(one, {}, true)),
      ],
      action(t("import.undo"), () => imports.undo(one)),
    ),
  );
}

function sheetMessages({ sheets }: FilePreview, kind: "notices" | "questions") {
  return sheets.flatMap(({ name, [kind]: notices }) =>
    notices.map(({ message: text }) =>
      sheets.length > 1 ? t("news.line", { name: name ?? "", text }) : text,
    ),
  );
}
