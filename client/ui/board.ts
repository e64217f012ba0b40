// The six emotions of a round.

import type { CommandOf } from "../connection/commands.ts";
import { type Child, h } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import type { RoomState } from "../state/room-state.ts";
import { icon } from "./art.ts";
import { emotionCard, emotionFace, emotionName } from "./cards.ts";
import { button } from "./controls.ts";
import { openDialog } from "./screen/dialog.ts";
import { track } from "./track.ts";

export type Slot = CommandOf<"vote">["slot"];

export interface Marks {
  /** The slot to show as picked. */
  chosen?: number | null;
  /** The slot whose choice waits in the outbox. */
  unsent?: number | null;
  /** Whom this is a guess about. A guess never looks like a vote. */
  about?: Child;
}

/** @param part "cards" is a reminder in one small row. */
export function board(state: RoomState, part: "whole" | "cards" | "track" = "whole") {
  if (part === "track") return h(".board.shows-track", null, track(state));
  return layOut(state, `shows-${part}`, () => openMeanings(state));
}

// The keys 1 to 6 pick. On a French keyboard they type no digit, so their place counts too.
addEventListener("keydown", ({ key, code, repeat, ctrlKey, metaKey, altKey, target }) => {
  const typing = (target as Element).matches("input, textarea, select");
  if (typing || repeat || ctrlKey || metaKey || altKey) return;

  const number = Number(key) || Number(code.replace("Digit", ""));
  const layer = document.querySelector("dialog[open]") ?? document;
  const cards = layer.querySelector(".picking, .hunching")?.querySelectorAll("[class*=slot-]");
  const card = cards?.[number - 1] as HTMLElement | undefined;
  if (!card?.closest("[data-settling]")) card?.click();
});

/** The board as a question: tap one card. */
export function pickingBoard(state: RoomState, pick: (slot: Slot) => void, marks: Marks = {}) {
  return layOut(state, marks.about ? "picking guessing" : "picking", pick, marks);
}

function layOut(
  state: RoomState,
  classes: string,
  onTap: (slot: Slot) => void,
  { chosen, unsent, about }: Marks = {},
) {
  const picking = classes.startsWith("picking");
  // A board that fits is dealt only once the situation is known.
  const undealt = state.room.boards === "fitting" && state.room.phase === "choose";
  const cards = state.room.board.map((card, slot) => {
    if (undealt) return h(`span.card.back.slot-${slot}`, null, icon("back", "drawing"));

    const label = picking ? null : t("meaning.of", { emotion: emotionName(card.emotion) });
    return emotionCard(card, slot, {
      class: slot === unsent ? "unsent" : slot === chosen ? "chosen" : "",
      "aria-current": slot === (unsent ?? chosen) || null,
      "aria-label": label,
      "aria-keyshortcuts": (picking && slot + 1) || null,
      onclick: () => onTap(slot as Slot),
    });
  });
  return h(
    "section.board",
    { class: classes, "aria-label": t("board") },
    about && h("p.guessed-about", null, about),
    cards,
  );
}

export function meaningsButton(state: RoomState) {
  return button([icon("info"), t("meanings")], () => openMeanings(state), { class: "quiet" });
}

function openMeanings(state: RoomState) {
  openDialog(() => {
    if (state.revealing) return null;
    const rows = state.room.board.map(({ emotion, pile }) =>
      h(
        "li",
        null,
        emotionFace({ emotion, pile }),
        h("p", null, h("b", null, emotionName(emotion)), t(`meaning.${emotion}`)),
      ),
    );
    return { title: t("meanings"), content: h("ul.meanings", null, rows) };
  });
}
