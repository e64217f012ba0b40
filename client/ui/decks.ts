// A deck's texts, and why the room's decks can't be dealt yet.

import type { DeckView } from "../generated/protocol.ts";
import { type Child, h } from "../lib/dom.ts";
import { situationLanguages, t } from "../lib/i18n.ts";
import type { Actions } from "../state/actions.ts";
import { isBetweenGames } from "../state/phases.ts";
import type { RoomState } from "../state/room-state.ts";
import { can, maySet, tonesOnOffer } from "../state/settings.ts";
import { button, confirmButton } from "./controls.ts";
import { deckName } from "./deck-name.ts";

/** Of a text in several languages, the one that this device would be dealt. */
export function inOwnLanguage(texts: Record<string, string>) {
  const tags = Object.keys(texts);
  const base = (tag: string) => tag.split("-")[0];
  const matches = situationLanguages()
    .split(",")
    .map((wanted) => tags.find((tag) => base(tag) === base(wanted)));
  const lang = matches.find(Boolean) ?? tags[0];
  return { lang, text: texts[lang] };
}

export function isUsable({ status }: Partial<DeckView>) {
  return status !== "lost" && status !== "not_allowed";
}

/** What the game is waiting for, with the way on for whoever can take it. Null if nothing. */
export function deckNotice(state: RoomState, actions: Actions) {
  const { room } = state;
  if (room.held_back) return heldBack(state, actions);
  if (!isBetweenGames(room)) return null;

  const unusable = room.decks.find((deck) => !isUsable(deck));
  const unread = room.decks.find(({ status }) => status === "needs_approval");
  const choose = button(t("decks.choose"), actions.openDecks, { class: "primary" });
  const owner = can(state, "choose_decks");

  if (unusable || (!room.decks.length && room.playlist < room.rounds)) {
    const why = unusable
      ? t(`decks.${unusable.status}`, { name: deckName(unusable) })
      : t("decks.none");
    return notice(why, owner ? choose : h("p", null, t("decks.owner_chooses")));
  }
  if (!unread) return null;
  // A deck's title is unread text too.
  if (!owner) return notice(t("decks.owner_reads"));

  const read = button(t("decks.review"), () => actions.readDeck(unread.id), { class: "primary" });
  return notice(t("decks.needs_approval", { name: deckName(unread) }), read);
}

function heldBack(state: RoomState, actions: Actions) {
  const { room } = state;
  const tones = room.tones.filter((tone) => tonesOnOffer(state).includes(tone));
  const goOn = () => actions.send("configure", { tones });

  return notice(t("decks.held_back"), [
    !maySet(state, "tones") && h("p", null, t("decks.owner_chooses")),
    maySet(state, "tones") &&
      room.situations > 0 &&
      confirmButton(t("decks.go_on"), t("decks.go_on.sure"), goOn),
    maySet(state, "decks") && button(t("decks.choose"), actions.openDecks, { class: "primary" }),
    can(state, "end") &&
      !isBetweenGames(room) &&
      room.situations === 0 &&
      confirmButton(t("end"), t("end.sure"), () => actions.send("end")),
  ]);
}

function notice(text: string, wayOn?: Child) {
  return h(".note", { key: "decks", role: "status" }, h("p", null, text), wayOn);
}
