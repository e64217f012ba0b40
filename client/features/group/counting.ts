// Raised hands or paper: the leader enters what the group expects, and then what it feels.

import { MAX_GROUP, SLOTS } from "../../generated/constants.ts";
import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import { tabStorage } from "../../lib/storage.ts";
import { sum } from "../../lib/sum.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import { icon } from "../../ui/art.ts";
import { emotionCard, emotionName } from "../../ui/cards.ts";
import { askToConfirm, button } from "../../ui/controls.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { answeringOf, groupOf, roleOf } from "./roles.ts";
import { BACK_KEYS, NEXT_KEYS } from "./wall.ts";

/** The counts as they were typed. They outlast a reload, since hands can't be counted again. */
interface HandCount {
  step: number;
  asking: "guesses" | "votes";
  guesses: string[];
  votes: string[];
}

/** Null unless this device is counting, or correcting a count. */
export function handCountOf(state: RoomState): HandCount | null {
  const { room, you, code } = state;
  const kept = tabStorage.get(`count.${code}`, null as HandCount | null);
  if (kept?.step === room.step && groupOf(state).takes_a_count) return kept;
  return you.owner && room.phase === "vote" && answeringOf(state) === "counted"
    ? newHandCount(state)
    : null;
}

/** Perhaps on the leader's phone, and then the wall can't tell which question is being asked. */
export function isCountedElsewhere(state: RoomState) {
  const untouched = tabStorage.get(`count.${state.code}`, null) === null;
  return untouched && roleOf(state) === "projector" && state.you.owners.length > 1;
}

function newHandCount(state: RoomState): HandCount {
  const { step, guessing } = state.room;
  const { tally } = groupOf(state);
  const typed = (counts: number[] = Array(SLOTS).fill(0)) => counts.map((n) => (n ? `${n}` : ""));
  const asking = guessing && !tally ? "guesses" : "votes";
  return { step, asking, guesses: typed(tally?.guesses), votes: typed(tally?.votes) };
}

function keep({ code }: RoomState, hands: HandCount | null) {
  tabStorage.set(`count.${code}`, hands);
  redraw();
}

function problemOf(typed: string[]) {
  if (typed.some((count) => !/^\s*\d*\s*$/.test(count))) return t("lead.count.whole");
  return sum(typed.map(Number)) > MAX_GROUP && t("lead.count.most", { count: MAX_GROUP });
}

/** It is drawn by the style sheet, so that a card's words are its emotion alone. */
export function cardNumber(slot: number) {
  return h("kbd", { "data-key": slot + 1 });
}

export function countingPad(state: RoomState, hands: HandCount) {
  const typed = hands[hands.asking];
  // Several taps can come before the screen is drawn again.
  const change = (slot: number, changed: (count: string) => string) => {
    const now = handCountOf(state) ?? hands;
    const counts = now[now.asking].map((count, n) => (n === slot ? changed(count) : count));
    keep(state, { ...now, [now.asking]: counts });
  };
  const add = (slot: number, more: number) =>
    change(slot, (count) => `${Math.max((Math.trunc(Number(count)) || 0) + more, 0) || ""}`);

  const columns = state.room.board.map((card, slot) => {
    const values = { emotion: emotionName(card.emotion) };
    const props = {
      "aria-label": t("lead.count.more", values),
      "aria-keyshortcuts": slot + 1,
      onclick: () => add(slot, 1),
    };
    return h(
      "li",
      null,
      emotionCard(card, null, props, cardNumber(slot)),
      button("−", () => add(slot, -1), { "aria-label": t("lead.count.fewer", values) }),
      h("input", {
        value: typed[slot],
        placeholder: "0",
        inputmode: "numeric",
        autocomplete: "off",
        "aria-label": values.emotion,
        onfocus: ({ target }: { target: HTMLInputElement }) => target.select(),
        oninput: ({ target }: { target: HTMLInputElement }) => change(slot, () => target.value),
      }),
    );
  });

  const problem = problemOf(typed);
  const total = h("b", null, t("lead.count.total", { count: sum(typed.map(Number)) }));
  return [
    h(`ul.counting.of-${hands.asking}`, null, columns),
    problem
      ? h("p.count-status.warning", { role: "alert", key: "problem" }, problem)
      : h("p.count-status", null, total, " ", h("span.small", null, t("lead.count.hint"))),
  ];
}

export function countButton(state: RoomState, actions: Actions, hands: HandCount) {
  const disabled = Boolean(problemOf(hands[hands.asking]));
  const props = { ...NEXT_KEYS, class: "primary closing", disabled };
  if (hands.asking === "guesses") {
    return button(t("lead.count.next"), () => keep(state, { ...hands, asking: "votes" }), props);
  }

  const { step } = hands;
  const [votes, guesses] = [hands.votes.map(Number), hands.guesses.map(Number)];
  const isOpen = state.room.phase === "vote";
  const send = async () => {
    if (await actions.send("count", { votes, guesses, step })) keep(state, null);
  };
  const skip = () =>
    askToConfirm(t("lead.count.none"), t("lead.count.none.hint"), {
      [t("lead.few.go")]: () => actions.send("close", { step }),
    });
  return button(t("lead.close"), isOpen && !sum(votes) ? skip : send, props);
}

/** Back to what the group expects or, once the round is closed, to the whole count. */
export function correctButton(state: RoomState) {
  const hands = handCountOf(state);
  if (hands?.asking === "votes" && state.room.guessing && !problemOf(hands.votes)) {
    const back = () => keep(state, { ...hands, asking: "guesses" });
    return button([icon("redraw"), t("lead.count.back")], back, { ...BACK_KEYS, class: "quiet" });
  }
  if (hands || state.room.phase !== "recap" || !groupOf(state).takes_a_count) return null;

  const correct = () => keep(state, newHandCount(state));
  return button([icon("redraw"), t("lead.count.correct")], correct, { class: "quiet" });
}
