// Making a room: who is playing, which sets everything else.

import { makeRoom } from "../../connection/admission.ts";
import type { ShownDeck } from "../../connection/answers.ts";
import { info } from "../../connection/api.ts";
import type { RoomView } from "../../generated/protocol.ts";
import { type Child, h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import { pageAddress } from "../../lib/pages.ts";
import { browserStorage } from "../../lib/storage.ts";
import { setSettingUp } from "../../state/child-lock.ts";
import type { Mode, ModeName } from "../../state/mode.ts";
import { CROWD_MODE, MODE_NAMES, MODES } from "../../state/modes.ts";
import { icon } from "../../ui/art.ts";
import { button, toggle } from "../../ui/controls.ts";
import { deckName } from "../../ui/deck-name.ts";
import { openDialog } from "../../ui/screen/dialog.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { toastFailure } from "../../ui/screen/toast.ts";

type Audience = NonNullable<RoomView["audience"]>;
export type EnterRoom = (code: string) => Promise<unknown>;
/** What is known before the questions, and whether the room is being made. */
type Wish = { deck: ShownDeck | null; mixed: boolean; busy: boolean; enter: EnterRoom };

const FACES: Record<Audience, string> = {
  friends: "amusement",
  couple: "desire",
  family: "tenderness",
  children: "joy",
  class: "curiosity",
  team: "pride",
};

/** @param deck To play with, from its link. */
export function openNewRoom(enter: EnterRoom, deck: ShownDeck | null = null) {
  const wish = { deck, mixed: false, busy: false, enter };
  const audiences = Object.keys(FACES) as Audience[];

  openDialog(() => {
    const answers = audiences.map((audience) => {
      const modes = MODE_NAMES.filter((name) => (MODES[name] as Mode).offeredTo.includes(audience));
      const pick = () => (modes.length ? openModes(wish, audience, modes) : create(wish, audience));
      // The only warning is about spicy cards, which a server may not have.
      const tame = audience === "friends" && !info.tones.includes("spicy");
      return audienceAnswer(audience, tame ? "" : t(`create.${audience}.hint`), pick);
    });
    return { title: t("create.who"), content: [deckChoice(wish), h(".answers", null, answers)] };
  });
}

/** For someone whom a full table has sent here. */
export function openGroupRoom(enter: EnterRoom) {
  const wish = { deck: null, mixed: false, busy: false, enter };
  openDialog(() => {
    const answers = (["team", "class", "friends"] as const).map((audience) =>
      audienceAnswer(audience, "", () => create(wish, audience, CROWD_MODE)),
    );
    const content = [h("p", null, t(`mode.${CROWD_MODE}.hint`)), answers];
    return { title: t("create.who"), content };
  });
}

function openModes(wish: Wish, audience: Audience, modes: ModeName[]) {
  const back = () => openNewRoom(wish.enter, wish.deck);
  const paced = audience === "couple" && modes.find((mode) => MODES[mode].hasDailyPace);

  openDialog(() => {
    const answers = modes.map((mode) => {
      const choice = `${audience}.${mode}`;
      const pick = () => create(wish, audience, mode);
      return answer(t(`create.${choice}`), t(`create.${choice}.hint`), pick);
    });
    const daily =
      paced &&
      answer(t("create.couple.daily"), t("create.couple.daily.hint"), () =>
        create(wish, audience, paced, "daily"),
      );
    const content = [answers, daily, button(t("create.back"), back, { class: "quiet" })];
    return { title: t(`create.${audience}.ask`), content };
  });
}

function audienceAnswer(audience: Audience, detail: string, pick: () => unknown) {
  return answer(t(`create.${audience}`), detail, pick, icon(FACES[audience], "face.pile-O"));
}

function answer(label: string, detail: string, pick: () => unknown, picture?: Child) {
  const words = h("span", null, label, h("small", null, detail));
  return button([picture, words], pick, { key: label, class: "choice" });
}

function deckChoice(wish: Wish) {
  const { deck } = wish;
  if (!deck) return null;

  const mix = (mixed: boolean) => {
    wish.mixed = mixed;
    redraw();
  };
  const size = t("situations", { count: deck.entries.length });
  return [
    h("p.lead", null, h("bdi", null, deckName(deck)), ` · ${size}`),
    toggle(t("create.mix"), "", wish.mixed, mix),
  ];
}

async function create(wish: Wish, audience: Audience, mode?: ModeName, pace?: RoomView["pace"]) {
  if (wish.busy) return;
  wish.busy = true;
  try {
    const decks = wish.deck ? [wish.deck.id] : undefined;
    if (wish.mixed) decks?.push(builtInDeckFor(audience));
    const played = browserStorage.get("played", []);
    const code = await makeRoom({ audience, mode, pace, decks, played });
    setSettingUp(true);
    // No page load: where storage is blocked, that would lose the token.
    history.pushState(null, "", pageAddress(code));
    await wish.enter(code);
  } catch (error) {
    toastFailure(error);
  }
  wish.busy = false;
}

/** To mix a deck with. The box has no cards for young children, and few for a class. */
function builtInDeckFor(audience: Audience) {
  if (audience === "children") return "children";
  return audience === "class" ? "school" : "builtin";
}
