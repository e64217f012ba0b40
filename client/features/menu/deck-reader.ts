// All that a deck could deal in this room, for an owner to read and, where it is needed, approve.

import type { DeckContents, Situation } from "../../generated/protocol.ts";
import { h } from "../../lib/dom.ts";
import { errorText, t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import { situationText, toneLabel, writtenIn } from "../../ui/cards.ts";
import { button } from "../../ui/controls.ts";
import { deckName } from "../../ui/deck-name.ts";
import { inOwnLanguage } from "../../ui/decks.ts";
import { closeDialog, openDialog } from "../../ui/screen/dialog.ts";
import { toast, toastFailure } from "../../ui/screen/toast.ts";
import { loadThemes, skillName } from "../../ui/themes.ts";
import { refreshDecks } from "./offered-decks.ts";
import { openPrivately } from "./review.ts";

export async function readDeck(
  state: RoomState,
  actions: Actions,
  id: string,
  onDone: () => void = closeDialog,
) {
  try {
    const [deck] = await Promise.all([state.connection.deckContents(id), loadThemes()]);
    const open = () => openDeck(state, actions, deck, onDone);
    if (deck.needs_approval) openPrivately(actions, t("decks.review"), open);
    else open();
  } catch (error) {
    toastFailure(error);
  }
}

function openDeck(state: RoomState, actions: Actions, deck: DeckContents, onDone: () => void) {
  const { id, edition, needs_approval, situations } = deck;
  const approve = async () => {
    const refusal = await actions.ask("approve_deck", { deck: id, edition });
    refreshDecks(state);
    if (!refusal) return onDone();
    if (refusal.code !== "stale") return toast(errorText(refusal.code));

    await readDeck(state, actions, id, onDone);
    toast(t("deck.edited"));
  };

  const rows = situations.map((situation) => row(situation, needs_approval));
  openDialog(() => {
    const content = [
      h("p.small", null, t("situations", { count: situations.length })),
      needs_approval && h("p", null, t("deck.approve.hint")),
      h("ol.deck-contents", null, rows),
      // After the last row, so that approving takes going past them all.
      needs_approval && button(t("deck.approve"), approve, { class: "primary" }),
      needs_approval
        ? button(t("deck.other"), actions.openDecks, { class: "quiet" })
        : button(t("done"), onDone),
    ];
    return { title: h("bdi", null, deckName(deck)), content };
  });
}

/** @param everyLanguage Since each player is dealt their own. */
function row(situation: Situation, everyLanguage: boolean) {
  const { tone, texts, questions = {}, notes = {}, skill, ages, sensitive } = situation;
  const lines = (tag: string, versions: Record<string, string>) => {
    const all = Object.entries(versions).map(([lang, text]) => ({ lang, text }));
    const shown = everyLanguage || all.length < 2 ? all : [inOwnLanguage(versions)];
    return shown.map(({ lang, text }) => h(tag, writtenIn(lang), situationText({ text })));
  };
  const labels = [skill && skillName(skill), ages && ages !== "all" && t(`ages.${ages}`)];

  return h(
    "li",
    null,
    lines("p", texts),
    lines("p.small", questions),
    h(
      "p.small",
      null,
      toneLabel(tone),
      labels.map((label) => label && ` · ${label}`),
    ),
    sensitive && h("p.warning", null, t("deck.sensitive")),
    lines("p.small", notes),
  );
}
