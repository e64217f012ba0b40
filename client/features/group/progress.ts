// How many are here, how many have answered, and the time that is left.

import type { View } from "../../generated/protocol.ts";
import { type Child, h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import type { RoomState } from "../../state/room-state.ts";
import type { Scene } from "../../ui/frame.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { answeringOf, groupOf } from "./roles.ts";

const TICK_MS = 500;
const LAST_SECONDS = 10;

const newClock = () => ({ view: null as View | null, ends: 0 });

/** A face-down card for each person. They fill from the left, so none is anyone's. */
export function crowd(count: number, laid: number) {
  const cards = Array.from({ length: count }, (_, index) =>
    h("i", { key: index, class: index < laid && "laid" }),
  );
  const size = count > 100 ? "throng" : count > 36 ? "many" : "few";
  return h(".crowd", { class: size, "aria-hidden": true }, cards);
}

export function answerCount(state: RoomState, footnote?: Child, action?: Child) {
  const { present, answered } = groupOf(state);
  const count = present - answered;
  const awaited = count > 0 ? t("poll.awaited", { count }) : present > 0 && t("poll.all_in");
  // On one device, people take a seat only as their turn comes.
  const words =
    answeringOf(state) === "one_device"
      ? h("b", null, t("report.answers", { count: answered }))
      : [h("b", null, t("poll.answered", { count: answered, present })), awaited];
  return h(
    ".answer-count",
    null,
    h("p", null, words, footnote),
    crowd(present, answered),
    action,
    countdown(state),
  );
}

/** What closing the round now would keep secret. */
export function keptSecret(state: RoomState) {
  const { enough, enough_in_halves, halves } = groupOf(state);
  if (!enough) return "all";
  return halves && !enough_in_halves ? "halves" : "nothing";
}

export function countdown(state: RoomState) {
  const left = secondsLeft(state);
  if (left === null) return null;

  const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  const props = { role: "timer", class: left <= LAST_SECONDS && "ending" };
  return h("p.countdown", props, left ? time : t("poll.time_up"));
}

export function ticking(state: RoomState): Scene["timer"] {
  return Boolean(secondsLeft(state)) && { ms: TICK_MS, onTime: redraw };
}

/** A view says how long was left when it was sent, so this device's time of day doesn't matter. */
function secondsLeft(state: RoomState) {
  const { seconds_left: sent } = state.you;
  if (sent === null) return null;

  const clock = state.stepState(newClock);
  const ends = Date.now() + sent * 1000;
  // Each view rounds up to a second, which must not make the figures stutter.
  if (clock.view !== state.view && Math.abs(ends - clock.ends) > 1500) clock.ends = ends;
  clock.view = state.view;
  return Math.max(Math.ceil((clock.ends - Date.now()) / 1000), 0);
}
