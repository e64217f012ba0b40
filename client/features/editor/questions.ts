// Questions about the deck as a whole, each answered with one tap.

import { TONES } from "../../generated/constants.ts";
import type { Tone } from "../../generated/protocol.ts";
import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import type { DeckDraft } from "../../state/deck-draft.ts";
import { toneLabel } from "../../ui/cards.ts";
import { button } from "../../ui/controls.ts";
import { deckName } from "../../ui/deck-name.ts";

const MOST_AT_ONCE = 3;

/** One for the rows with no tone, and one for each unknown tone, which may mean "for adults". */
export function toneQuestions(draft: DeckDraft, changed: () => void) {
  const toneless = draft.kept.filter((row) => !row.tone);
  const notes = [...new Set(toneless.map((row) => row.toneNote))];

  return notes.slice(0, MOST_AT_ONCE).map((note) => {
    const count = toneless.filter((row) => row.toneNote === note).length;
    const question = t("editor.tones", { count });
    const answer = (tone: Tone) => {
      for (const row of draft.rows) if (row.toneNote === note) row.tone ||= tone;
      changed();
    };
    return h(
      "section.panel",
      { key: `tone ${note}` },
      h("p", null, h("b", null, question), " ", h("small", null, note ?? t("editor.tones.why"))),
      h(
        ".chips",
        { role: "group", "aria-label": question },
        TONES.map((tone) => button(toneLabel(tone), () => answer(tone), { class: "chip" })),
      ),
    );
  });
}

export function titleQuestion(draft: DeckDraft) {
  const { title, theirTitle } = draft;
  if (theirTitle === undefined) return null;

  const answer = (label: string, chosen: string) =>
    button(label, () => {
      Object.assign(draft, { title: chosen, theirTitle: undefined });
      draft.touch();
    });
  const theirs = deckName({ id: "", title: theirTitle });
  const answers = [
    answer(t("editor.merge.mine"), title),
    answer(t("editor.merge.theirs"), theirTitle),
  ];
  return h(
    "section.panel",
    { key: "title" },
    h("p.warning", null, t("editor.merge.title", { title: theirs })),
    h(".row", null, answers),
  );
}
