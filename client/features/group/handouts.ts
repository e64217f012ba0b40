// Paper for a class with no devices: unsigned ballots, and cards to hold up.

import { SLOTS } from "../../generated/constants.ts";
import type { Emotion } from "../../generated/protocol.ts";
import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import type { RoomState } from "../../state/room-state.ts";
import { icon } from "../../ui/art.ts";
import { emotionName } from "../../ui/cards.ts";
import { button, chip } from "../../ui/controls.ts";
import type { Scene } from "../../ui/frame.ts";
import { closeDialog } from "../../ui/screen/dialog.ts";
import { redraw } from "../../ui/screen/redraw.ts";

const BALLOTS_A_PAGE = 10;
const KINDS = ["ballots", "cards"] as const;

type Kind = (typeof KINDS)[number];

const newChoice = () => ({ kind: null as Kind | null });

export function areHandoutsOpen(state: RoomState) {
  return state.stepState(newChoice).kind !== null;
}

function show(state: RoomState, kind: Kind | null) {
  state.stepState(newChoice).kind = kind;
  closeDialog();
  redraw();
}

export function handoutsButton(state: RoomState) {
  return button([icon("print"), t("lead.paper")], () => show(state, "ballots"));
}

export function handoutsScene(state: RoomState): Scene {
  const { kind } = state.stepState(newChoice);
  const boards = boardsOf(state);
  const allAlike = boards.every((board) => `${board}` === `${boards[0]}`);
  // Numbers suit any board, so one set of cards lasts a pupil the whole lesson.
  const cards = places(allAlike ? boards[0] : []).map((one) => h("div", null, one));
  const ballots = allAlike
    ? [ballot(state, boards[0])]
    : boards.map((board, index) => ballot(state, board, index + 1));
  const pages = kind === "cards" ? [cards] : ballots.map((one) => Array(BALLOTS_A_PAGE).fill(one));

  return {
    name: "report",
    key: "handouts",
    past: true,
    title: t("lead.paper"),
    hint: t(`lead.paper.${kind}.hint`, { count: BALLOTS_A_PAGE }),
    stageClass: "group-report handouts",
    stage: [
      h(
        ".row.report-tools",
        null,
        button(t("report.back"), () => show(state, null)),
        KINDS.map((one) => chip(t(`lead.paper.${one}`), one === kind, () => show(state, one))),
        button([icon("print"), t("print")], () => print(), { class: "primary" }),
      ),
      pages.map((page) => h(`.handout.of-${kind}`, null, page)),
    ],
  };
}

/** Of each situation to be played. One that is dealt only as its round opens is empty. */
function boardsOf({ room, you }: RoomState): Emotion[][] {
  const fixed = Array.isArray(room.boards) ? room.boards : [];
  const picked = you.playlist.map(({ board }) => (board.length ? board : fixed));
  return picked.length ? picked : [fixed];
}

function places(board: Emotion[]) {
  return Array.from({ length: SLOTS }, (_, slot) => [
    h("b", null, slot + 1),
    board[slot] && [icon(board[slot], "drawing"), h("span", null, emotionName(board[slot]))],
  ]);
}

/** Each situation has its own, so that nobody's votes can be read one after the other. */
function ballot({ room }: RoomState, board: Emotion[], number?: number) {
  const boxes = (label: string) => [h("p", null, label), Array(SLOTS).fill(h("i", null))];
  return h(
    "div",
    null,
    h("p", null, number && [t("report.round", { number }), " · "], t("paper.unsigned")),
    places(board).map((one) => h("p.place", null, one)),
    boxes(t("answer.feel")),
    room.guessing && boxes(t("count.guesses")),
  );
}
