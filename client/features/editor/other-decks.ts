// The other decks that this browser knows of: saved ones, and drafts from other tabs.

import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import type { DeckDraft } from "../../state/deck-draft.ts";
import { isBlank } from "../../state/deck-rows.ts";
import { chooseDraft, storedDrafts } from "../../state/draft-storage.ts";
import { ownDecks } from "../../state/own-decks.ts";
import { icon } from "../../ui/art.ts";
import { button } from "../../ui/controls.ts";
import { deckName } from "../../ui/deck-name.ts";
import { editorAddress, setAddress } from "./addresses.ts";

/** Call it once: a draft can weigh megabytes, and the page is drawn at every key. */
export function otherDrafts(current: DeckDraft) {
  return storedDrafts()
    .filter(({ slot, draft }) => slot !== current.slot.name && !draft.entries.every(isBlank))
    .map(({ slot, id, draft }) => ({ slot, id, title: draft.title, count: draft.entries.length }));
}

export function otherDecks(current: DeckDraft, drafts: ReturnType<typeof otherDrafts>) {
  const decks = ownDecks();
  const saved = decks
    .filter((one) => one.id !== current.id)
    .map((one) => h("a.button", { href: editorAddress(one) }, h("bdi", null, deckName(one))));

  const unsaved = drafts.map((one) => {
    const deck = decks.find(({ id }) => id === one.id);
    if (one.id && !deck) return null;

    const open = () => {
      chooseDraft(one);
      setAddress(deck);
      location.reload();
    };
    const label = t("editor.draft", { title: deckName(one), count: one.count });
    return button([icon("pencil"), label], open, { key: one.slot });
  });

  const any = saved.length > 0 || unsaved.some(Boolean);
  if (!any && !current.id) return null;

  const fresh = h("a.button", { href: editorAddress() }, icon("plus"), t("editor.new"));
  return h(
    "section.others",
    null,
    any && h("h2", null, t("editor.others")),
    h(".row", null, saved, unsaved, current.id && fresh),
  );
}
