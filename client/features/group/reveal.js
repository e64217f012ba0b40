// A closed round: what we expected, a beat, what we felt, and then the talk.

/** @import {Actions} from "../../state/actions" */
/** @import {RoomState} from "../../state/room-state.js" */
/** @import {Scene} from "../../ui/frame.js" */
import { FEWEST_ANSWERS } from "../../generated/constants.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { emotionCard } from "../../ui/cards.js";
import { shownSituation } from "../../ui/situation.js";
import { chart, gapSentences } from "./chart.js";
import { upNext } from "./console.js";
import { sharingButton } from "./join.js";
import { reviewList } from "./review.js";
import { groupOf, roleOf } from "./roles.js";
import { lineButton, question, shownLines } from "./talk.js";

/**
 * @param {RoomState} state
 * @param {Actions} actions
 * @returns {Scene}
 */
export function revealScene(state, actions) {
  const role = roleOf(state);
  const beat = state.moment === "beat";
  const [title, ...more] = headline(state);
  const talk = h(
    ".group-talk",
    null,
    !beat && [
      question(state),
      role === "private" ? [upNext(state), reviewList(state, actions)] : shownLines(state),
    ],
  );
  const parts = [counts(state), talk];

  return {
    name: "tally",
    title,
    hint: more.join(" "),
    say: [title, ...more].join(" "),
    stageClass: `group-stage revealing ${groupOf(state).tally?.halves?.length ? "two-gaps" : ""}`,
    // The leader has the chart on the wall, and needs the talk in hand.
    stage: [shownSituation(state), role === "private" ? parts.reverse() : parts],
    actions: [sharingButton(state, actions), lineButton(state, actions)],
  };
}

/** @param {RoomState} state */
function headline(state) {
  const { tally } = groupOf(state);
  if (!tally) return [t("tally.too_few"), t("tally.too_few.hint", { count: FEWEST_ANSWERS })];
  if (state.moment === "beat") return [t("tally.beat")];

  const board = state.room.board.map((one) => one.emotion);
  return gapSentences(board, tally);
}

/** @param {RoomState} state */
function counts(state) {
  const { board } = state.room;
  const { tally, halves } = groupOf(state);
  if (!tally) {
    const cards = board.map((card) => emotionCard(card, null));
    return h(".outcome", null, h(".card-row", null, cards));
  }

  const turned = state.moment !== "beat";
  const facts = [
    t("tally.points", { count: tally.points }),
    halves && !tally.halves?.length && t("tally.one_group"),
  ];
  const emotions = board.map((one) => one.emotion);
  return h(
    ".outcome",
    null,
    chart(emotions, tally, turned),
    h("p.round-points", null, turned && facts.filter(Boolean).join(" · ")),
  );
}
