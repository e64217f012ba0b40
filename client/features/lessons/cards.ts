// The decks' cards as situations for a lesson, and the dialog that picks among them.

import type { ShownDeck } from "../../connection/answers.ts";
import { call, info } from "../../connection/api.ts";
import { MAX_PLAYLIST } from "../../generated/constants.ts";
import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import { searchable } from "../../lib/searchable.ts";
import { ownDecks } from "../../state/own-decks.ts";
import { situationText } from "../../ui/cards.ts";
import { bindValue, button, field, toggle } from "../../ui/controls.ts";
import { deckName } from "../../ui/deck-name.ts";
import { inOwnLanguage } from "../../ui/decks.ts";
import { closeDialog, openDialog } from "../../ui/screen/dialog.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { toastFailure } from "../../ui/screen/toast.ts";
import { skillName, themeName } from "../../ui/themes.ts";
import { type Lesson, newSituation, type Situation } from "./lesson.ts";

type Card = { id: string; situation: Situation; topics: string };

/** More than any built-in deck has. The rest of a larger one is found by searching. */
const MOST_SHOWN = 400;
const PACKS_FOR: Record<string, string[]> = {
  children: ["children"],
  class: ["school", "children"],
  family: ["school", "children"],
  team: ["work"],
  couple: ["couples"],
  friends: ["table"],
};

/** Those that suit this audience and these ages. */
export async function cardsOf(deck: string, audience: string, ages: Lesson["ages"]) {
  const path = `api/decks/${encodeURIComponent(deck)}?audience=${audience}`;
  const { entries, ids, labels }: ShownDeck = await call("GET", path);
  const inOurs = (texts = {}) => (Object.keys(texts).length ? inOwnLanguage(texts).text : "");

  return entries.flatMap(({ tone, texts, questions, likely, theme = "" }, index): Card[] => {
    const [id, label] = [ids[index], labels[ids[index]]];
    if (label?.ages === "12-15" && (ages === "5-8" || ages === "8-11")) return [];

    const [text, question, note] = [texts, questions, label?.notes].map(inOurs);
    const sensitive = note !== "";
    const situation = { ...newSituation(ages, likely), tone, text, question, note, sensitive };
    const topics = [themeName(theme), label?.skill && skillName(label.skill)];
    return [{ id, situation, topics: topics.filter(Boolean).join(" · ") }];
  });
}

export function openPicker(
  audience: string,
  lesson: () => Lesson,
  set: (all: Situation[]) => void,
) {
  const packs = PACKS_FOR[audience].map((id) => ({ id, title: "" }));
  const decks = [...packs, ...info.decks, ...ownDecks()];
  const picking = { deck: decks[0].id, search: "", flagged: false, cards: null as Card[] | null };

  const load = async () => {
    const { deck } = Object.assign(picking, { cards: null });
    redraw();
    const cards = await cardsOf(deck, audience, lesson().ages).catch(toastFailure);
    if (deck === picking.deck) picking.cards = cards ?? [];
    redraw();
  };
  const showFlagged = (flagged: boolean) => {
    picking.flagged = flagged;
    redraw();
  };
  load();

  openDialog(() => {
    const { situations } = lesson();
    const has = ({ situation }: Card) => situations.some((one) => one.text === situation.text);
    const words = searchable(picking.search).split(/\s+/);
    const found = (picking.cards ?? [])
      .filter(({ situation }) => picking.flagged || !situation.sensitive)
      .filter((one) =>
        words.every((word) => searchable(one.situation.text + one.topics).includes(word)),
      );
    const others = found.filter((one) => !has(one)).map((one) => one.situation);

    const row = (card: Card) => {
      const { situation, topics } = card;
      const checked = has(card);
      const without = situations.filter((one) => one.text !== situation.text);
      const onchange = () => set(checked ? without : [...situations, situation]);
      const disabled = !checked && situations.length >= MAX_PLAYLIST;
      return h(
        "label.pick",
        { key: card.id },
        h("input", { type: "checkbox", checked, disabled, onchange }),
        h(
          "span",
          null,
          h("span.told", { dir: "auto" }, situationText(situation)),
          h("small", null, topics),
          situation.sensitive &&
            h("small", null, h("b.warning", null, t("lessons.sensitive")), " ", situation.note),
        ),
      );
    };
    const options = decks.map((one) => h("option", { key: one.id, value: one.id }, deckName(one)));
    const count = found.length;

    const content = h(
      ".card-picker",
      null,
      h(
        "select",
        { "aria-label": t("lessons.deck"), ...bindValue(picking, "deck", load) },
        options,
      ),
      field(t("lessons.search"), { type: "search", ...bindValue(picking, "search", redraw) }),
      h(
        ".picks",
        null,
        picking.cards?.some((one) => one.situation.sensitive) &&
          toggle(t("lessons.flagged"), "", picking.flagged, showFlagged),
        picking.cards && h("p.small", { role: "status" }, t("situations", { count })),
        found.slice(0, MOST_SHOWN).map(row),
      ),
      h(
        ".row",
        null,
        button(t("lessons.all"), () => set([...situations, ...others]), {
          disabled: !others.length || situations.length + others.length > MAX_PLAYLIST,
        }),
        button(t("done"), closeDialog, { class: "primary" }),
      ),
    );
    return { title: t("lessons.pick"), content };
  });
}
