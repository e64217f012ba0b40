// Choosing the decks that a room plays with.

import { MAX_DECKS, PACKS } from "../../generated/constants.ts";
import { h } from "../../lib/dom.ts";
import { errorText, t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import { roomParameter } from "../../state/hidden-code.ts";
import { ownDecks } from "../../state/own-decks.ts";
import type { RoomState } from "../../state/room-state.ts";
import { flipped, maySet, tonesOnOffer, wanted } from "../../state/settings.ts";
import { AS_TYPED, bindValue, button, field, form, toggle } from "../../ui/controls.ts";
import { deckName } from "../../ui/deck-name.ts";
import { isUsable } from "../../ui/decks.ts";
import { closeDialog, openDialog } from "../../ui/screen/dialog.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { toast, toastFailure } from "../../ui/screen/toast.ts";
import { deckWarning } from "../../ui/setting-chips.ts";
import { deckListFailure, decksOnOffer, type OfferedDeck, refreshDecks } from "./offered-decks.ts";
import { options } from "./options.ts";

const AGES = ["all", "8-11", "12-15"] as const;

/** @param advice Why it has opened. */
export function openDecks(state: RoomState, actions: Actions, advice = "") {
  refreshDecks(state);
  openDialog(() => {
    if (!maySet(state, "decks")) return null;
    const content = [
      advice && h("p", null, advice),
      deckPicker(state, actions),
      agesPicker(state, actions),
      button(t("done"), closeDialog),
    ];
    return { title: t("settings.decks"), content };
  });
}

export function deckPicker(state: RoomState, actions: Actions) {
  const [on, failure] = [decksInUse(state), deckListFailure(state)];
  const rows = decksOnOffer(state).map((deck) => deckRow(state, actions, deck));
  const hasUnusable = !state.room.decks.every(isUsable);

  return [
    h("ul.decks", null, rows),
    failure && [
      h("p.warning", { role: "alert" }, errorText(failure)),
      button(t("retry"), () => refreshDecks(state)),
    ],
    hasUnusable && on.length > 0 && button(t("deck.keep"), () => setDecks(state, actions, on)),
    deckWarning(state),
    h("a.button", { href: `decks?room=${roomParameter(state.code)}` }, t("deck.make")),
    linkForm(state, actions),
  ];
}

/** Only the school pack says whom each card is for. */
export function agesPicker(state: RoomState, actions: Actions) {
  if (!decksInUse(state).includes("school")) return null;
  return options(
    t("ages"),
    AGES,
    wanted(state, "ages", state.room.ages),
    (ages) => [t(`ages.${ages}`), ""],
    (ages) => actions.send("configure", { ages }),
  );
}

function deckRow(state: RoomState, actions: Actions, deck: OfferedDeck) {
  const { id, situations, status } = deck;
  const [on, name] = [decksInUse(state), deckName(deck)];
  const size = situations !== undefined && t("situations", { count: situations });
  const detail = isUsable(deck)
    ? [size, whomItSuits(deck)].filter(Boolean).join(" · ")
    : t(`decks.${status}`, { name });

  const flip = () => setDecks(state, actions, flipped(on, id));
  const read = () => actions.readDeck(id, actions.openDecks);
  const awaited = status === "needs_approval" && on.includes(id);
  return h(
    "li",
    { key: id },
    toggle(name, detail, on.includes(id), flip),
    isUsable(deck) &&
      button(t(awaited ? "decks.review" : "deck.read"), read, {
        class: awaited ? "primary" : "chip",
        "aria-label": t(awaited ? "deck.review.named" : "deck.read.named", { name }),
      }),
  );
}

function whomItSuits({ id, status }: OfferedDeck) {
  if (id === "builtin" || PACKS.some((pack) => pack === id)) return t(`deck.suits.${id}`);
  return t(status === "needs_approval" ? "deck.suits.unapproved" : "deck.suits.unknown");
}

function linkForm(state: RoomState, actions: Actions) {
  const pasted = state.draft("deck link");
  const add = async () => {
    const id = pasted.text.match(/\b[0-9a-f]{16}\b/)?.[0];
    if (!id) toast(errorText("no_such_deck"));
    else if (await setDecks(state, actions, [...decksInUse(state), id])) pasted.clear();
    refreshDecks(state, id);
  };
  const props = { ...AS_TYPED, autocapitalize: "none", required: true };
  return form(
    add,
    field(t("deck.link"), { ...props, ...bindValue(pasted, "text") }),
    h("button.button", null, t("deck.add")),
  );
}

/** Add the deck that the room's address named, as it does on the way back from the editor. */
export async function useDeck(state: RoomState, actions: Actions, id: string) {
  if (!maySet(state, "decks")) return toast(errorText("not_owner"));

  const add = async (name: string) => {
    closeDialog();
    const others = decksInUse(state).filter((one) => one !== id);
    refreshDecks(state, id);
    if (others.length >= MAX_DECKS) openDecks(state, actions, t("deck.no_room", { name }));
    else if (await setDecks(state, actions, [id, ...others])) toast(t("deck.added"));
  };
  const own = ownDecks().find((one) => one.id === id);
  if (own) return add(deckName(own));

  // Anyone with the code can send an owner such a link.
  try {
    const name = deckName(await state.connection.deckContents(id));
    const content = [
      h("p", null, t("deck.foreign", { name })),
      button(t("deck.read"), () => actions.readDeck(id, ask)),
      button(t("deck.add"), () => add(name)),
    ];
    const ask = (): void => openDialog(() => ({ title: t("settings.decks"), content }));
    ask();
  } catch (error) {
    toastFailure(error);
  }
}

async function setDecks(state: RoomState, actions: Actions, ids: string[]) {
  const decks = [...new Set(ids)];
  if (decks.length < 1 || decks.length > MAX_DECKS) {
    toast(t("deck.how_many"));
    redraw();
    return false;
  }

  // No deck can be dealt in a room whose every tone the server has since turned off.
  const offered = tonesOnOffer(state);
  const hasTone = state.room.tones.some((tone) => offered.includes(tone));
  return actions.send("configure", hasTone ? { decks } : { decks, tones: offered.slice(0, 1) });
}

function decksInUse(state: RoomState) {
  const ids = state.room.decks.filter(isUsable).map((one) => one.id);
  return wanted(state, "decks", ids);
}
