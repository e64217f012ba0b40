// A closed round: what we expected, a beat, what we felt, and then the talk.

import { FEWEST_ANSWERS } from "../../generated/constants.ts";
import type { Emotion } from "../../generated/protocol.ts";
import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import { sum } from "../../lib/sum.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import type { Scene } from "../../ui/frame.ts";
import { shownSituation } from "../../ui/situation.ts";
import { cardOf, chart, gapSentences } from "./chart.ts";
import { sharingButton } from "./join.ts";
import { upNext } from "./notes.ts";
import { reviewList } from "./review.ts";
import { answeringOf, groupOf, roleOf } from "./roles.ts";
import { lineButton, question, shownLines } from "./talk.ts";

export function revealScene(state: RoomState, actions: Actions): Scene {
  const role = roleOf(state);
  const beat = state.revealing === "beat";
  const board = state.room.board.map((one) => one.emotion);
  const { tally } = groupOf(state);
  const [title, ...more] = headline(state, board);
  const talk = h(
    ".group-talk",
    null,
    !beat && [
      points(state),
      question(state),
      role === "private" ? [upNext(state), reviewList(state, actions)] : shownLines(state),
    ],
  );
  const counts = tally ? chart(board, tally, !beat) : h(".card-row", null, board.map(cardOf));
  const parts = [h(".outcome", null, counts), talk];

  return {
    name: "tally",
    title,
    hint: more.join(" "),
    say: [title, ...more].join(" "),
    aloud: !beat && `${title} ${state.room.situation?.question ?? ""}`,
    stageClass: `group-stage revealing ${tally?.halves?.length ? "two-gaps" : ""}`,
    // The leader has the chart on the wall, and needs the talk in hand.
    stage: [shownSituation(state), role === "private" ? parts.reverse() : parts],
    actions: [sharingButton(state, actions), lineButton(state, actions)],
  };
}

function headline(state: RoomState, board: Emotion[]) {
  const { tally } = groupOf(state);
  if (!tally && answeringOf(state) === "counted") return [t("lead.count.none")];
  if (!tally) return [t("tally.too_few"), t("tally.too_few.hint", { count: FEWEST_ANSWERS })];
  if (state.revealing !== "beat") return gapSentences(board, tally);
  return [t(sum(tally.guesses) ? "tally.beat" : "tally.beat.unguessed")];
}

function points(state: RoomState) {
  const { tally, halves } = groupOf(state);
  if (!tally) return null;

  const facts = [
    state.room.graded && sum(tally.guesses) > 0 && t("tally.points", { count: tally.points }),
    halves && !tally.halves?.length && t("tally.one_group", { count: FEWEST_ANSWERS }),
  ];
  return h("p.round-points", null, facts.filter(Boolean).join(" · "));
}
