// While waiting, a player may say what they think each of the others picked.

import { h } from "../../lib/dom.ts";
import { errorText, t } from "../../lib/i18n.ts";
import { browserStorage } from "../../lib/storage.ts";
import type { Actions } from "../../state/actions.ts";
import { type Reveal, reveals } from "../../state/reveals.ts";
import type { RoomState } from "../../state/room-state.ts";
import { seatsFor } from "../../state/settings.ts";
import { icon } from "../../ui/art.ts";
import type { Slot } from "../../ui/board.ts";
import { emotionFace, emotionName } from "../../ui/cards.ts";
import { button, iconButton } from "../../ui/controls.ts";
import { keepNames, pawn } from "../../ui/players.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { toast } from "../../ui/screen/toast.ts";
import { shortNameList } from "../../ui/waiting.ts";

const newHunchQuestion = () => ({ target: "" });

/** The seats that this device may have a hunch about. A shared one could keep none secret. */
function targets(state: RoomState) {
  if (state.shared || !seatsFor(state, "hunch").length) return [];

  const { room } = state;
  const playing = room.players.filter((one) => one.playing).map((one) => one.seat);
  const revealed = reveals(room).map((one) => one.target);
  return playing.filter((seat) => !state.holds(seat) && !revealed.includes(seat));
}

/** This device's hunch about a seat, even if it is still on its way. */
export function hunchAbout(state: RoomState, target: string) {
  if (state.shared) return null;
  const known = [...state.pending("hunch"), ...state.you.hunches];
  return known.find((one) => one.target === target)?.slot ?? null;
}

function wantHunches(wanted: boolean) {
  browserStorage.set("no-hunches", !wanted || null);
  redraw();
}

/** A question about one person, with no cards in it, so that nobody takes it for their own vote. */
export function hunchBoard(state: RoomState, actions: Actions) {
  const open = targets(state);
  if (!open.length) return null;
  if (browserStorage.get("no-hunches", false)) {
    return button(t("hunch.on"), () => wantHunches(true), { class: "quiet no-hunches" });
  }

  const asked = state.pageState(newHunchQuestion);
  const undecided = open.filter((seat) => hunchAbout(state, seat) === null);
  const target = open.includes(asked.target) ? asked.target : (undecided[0] ?? open[0]);
  const current = hunchAbout(state, target);

  const place = async (slot: Slot) => {
    const taken = slot === current;
    asked.target = (!taken && undecided.find((seat) => seat !== target)) || target;
    const hunch = { seat: state.you.seats[0], target, slot: taken ? null : slot };
    // Whatever its code, a refusal means that the vote was shown first.
    if (await actions.ask("hunch", hunch)) toast(errorText("stale"));
  };
  const askNext = () => {
    asked.target = open[(open.indexOf(target) + 1) % open.length];
    redraw();
  };

  const answers = state.room.board.map(({ emotion }, slot) =>
    button([icon(emotion, "face"), emotionName(emotion)], () => place(slot as Slot), {
      // An answer that now means something else is a new button, which a second tap can't reach.
      key: `${target} ${slot} ${slot === current}`,
      class: `slot-${slot}`,
      "aria-pressed": slot === current,
    }),
  );
  const { name, colour } = state.person(target);
  const question = h(
    ".hunch-question",
    null,
    pawn(colour),
    h("p", { "aria-live": "polite" }, keepNames(state, t("hunch.ask", { name }))),
    open.length > 1 && iconButton("arrow", t("guess.other"), askNext),
    iconButton("close", t("hunch.off"), () => wantHunches(false)),
  );
  return h("section.hunching", { "aria-label": t("hunch") }, question, answers);
}

const newTurn = () => ({ hunching: false });

/** Between two reveals, the question can take the last one's place. The next takes it back. */
export function isHunching(state: RoomState) {
  return !state.revealing && state.stepState(newTurn).hunching && isOffered(state);
}

export function hunchButton(state: RoomState) {
  const hunching = isHunching(state);
  const toggle = () => {
    state.stepState(newTurn).hunching = !hunching;
    redraw();
  };
  const props = { class: "aside", "aria-pressed": hunching, disabled: !!state.revealing };
  return isOffered(state) && button([icon("help"), t("hunch")], toggle, props);
}

function isOffered(state: RoomState) {
  const wanted = !browserStorage.get("no-hunches", false);
  return wanted && targets(state).length > 0 && !state.holds(state.room.guesser);
}

/** What the others thought of a vote that has been revealed. */
export function tableThought(state: RoomState, reveal: Reveal) {
  const seatsBySlot = hunchesBySlot(state, reveal);
  if (!seatsBySlot.some((seats) => seats.length)) return null;

  const piles = seatsBySlot.map((seats, slot) => {
    const card = state.room.board[slot];
    const names = state.names(seats).join(", ");
    const label = t("news.line", { name: names, text: emotionName(card.emotion) });
    const props = { class: slot === reveal.vote && "right", role: "img", "aria-label": label };
    const pawns = h(
      "span.pawns",
      null,
      seats.map((seat) => pawn(state.person(seat).colour)),
    );
    return seats.length > 0 && h("span.hunch-pile", props, emotionFace(card), pawns);
  });
  const words = keepNames(state, thoughtInWords(state, reveal));
  return h(".table-thought", null, piles, h("p", null, words));
}

/** "4 of you said Pride. Only Zoé knew." Empty if there is nothing to tell. */
export function thoughtInWords(state: RoomState, reveal: Reveal) {
  const { guess, vote } = reveal;
  const seatsBySlot = hunchesBySlot(state, reveal);
  if (vote === null || !seatsBySlot.some((seats) => seats.length)) return "";

  const wrong = seatsBySlot.map((seats, slot) =>
    slot === vote ? 0 : seats.length + Number(slot === guess),
  );
  const count = Math.max(...wrong);
  const favourite = wrong.indexOf(count);
  const emotion = emotionName(state.room.board[favourite].emotion);
  const said = count > 1 && favourite === wrong.lastIndexOf(count);

  const knew = state.names(seatsBySlot[vote]);
  const who = { names: shortNameList(knew), count: knew.length };
  return [
    said && t("hunch.said", { count, emotion }),
    knew.length > 0 && t(guess === vote ? "hunch.knew.too" : "hunch.knew", who),
  ]
    .filter(Boolean)
    .join(" ");
}

/** The guesser's own hunch is left out, since their guess has taken its place. */
function hunchesBySlot({ room }: RoomState, { by, target }: Reveal) {
  const about = room.hunches.filter((one) => one.target === target && one.by !== by);
  return room.board.map((_, slot) => about.filter((one) => one.slot === slot).map((one) => one.by));
}
