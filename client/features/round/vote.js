/** @import {Actions} from "../../state/actions" */
/** @import {RoomState} from "../../state/room-state.js" */
/** @import {Slot} from "../../ui/board.js" */
/** @import {Scene} from "../../ui/frame.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../ui/art.js";
import { board, meaningsButton, pickingBoard } from "../../ui/board.js";
import { cardBack, emotionCard } from "../../ui/cards.js";
import { button } from "../../ui/controls.js";
import { coverScene } from "../../ui/cover.js";
import { nameTag } from "../../ui/players.js";
import { closeDialog, openDialog } from "../../ui/screen.js";
import { shownSituation } from "../../ui/situation.js";
import { waitingFor } from "../../ui/waiting.js";

/**
 * @param {RoomState} state
 * @param {Actions} actions
 * @returns {Scene}
 */
export function voteScene(state, actions) {
  const { room, local } = state;
  const playing = room.players.filter((one) => one.playing).map((one) => one.seat);
  const mine = playing.filter((seat) => state.holds(seat));
  const awaited = room.players.filter((one) => one.playing && !one.voted).map((one) => one.seat);
  const next = mine.find((seat) => !hasAnswered(state, seat));

  const holder = mine.find((seat) => seat === local.holder);
  const voter = holder ?? (state.shared ? undefined : next);
  const scene = voter
    ? ballot(state, actions, voter)
    : next
      ? coverScene(state, actions, next)
      : waiting(state, actions, mine, awaited);

  const situation = shownSituation(state);
  // The situation is said once, not again each time that someone votes.
  const say =
    scene.yours || !mine.length
      ? `${room.situation?.text} ${scene.yours ? scene.title : ""}`
      : t("vote.in");
  return { ...scene, awaited, say, stage: [situation, scene.stage] };
}

/**
 * An answer that is still on its way counts, so that a phone can be passed on at once.
 * @param {RoomState} state
 * @param {string} seat
 */
function hasAnswered(state, seat) {
  const skipping = state.pending("sit_out").some((one) => one.seat === seat);
  return skipping || voteOf(state, seat) !== undefined;
}

/**
 * @param {RoomState} state
 * @param {string} seat
 */
function voteOf(state, seat) {
  const { room, you } = state;
  const sent = state.pending("vote").filter((one) => one.seat === seat && one.step === room.step);
  return sent.length ? sent[sent.length - 1].slot : you.votes[seat];
}

/**
 * @param {RoomState} state
 * @param {Actions} actions
 * @param {string} seat
 * @returns {Scene}
 */
function ballot(state, actions, seat) {
  const vote = (/** @type {Slot} */ slot) => {
    actions.move("vote", { seat, slot });
    actions.setLocal({ holder: undefined, peeking: false });
  };
  return {
    name: "vote",
    yours: true,
    title: t("vote.yours", { name: state.name(seat) }),
    hint: state.room.round === 1 && t("hint.vote"),
    aside: pickingBoard(state, vote),
    actions: [
      meaningsButton(state),
      button(t("skip"), () => actions.skipRound(seat), { class: "quiet" }),
    ],
  };
}

/**
 * @param {RoomState} state
 * @param {Actions} actions
 * @param {string[]} mine
 * @param {string[]} awaited
 * @returns {Scene}
 */
function waiting(state, actions, mine, awaited) {
  const { room } = state;
  const change = () =>
    state.shared ? openRevote(state, actions, mine) : actions.setLocal({ holder: mine[0] });

  return {
    name: "voted",
    title: waitingFor(state, awaited),
    hint: room.round === 1 && t(mine.length ? "hint.voted" : "hint.vote.watch"),
    aside: board(state),
    actions: [
      peekButton(state, actions, mine[0]),
      mine.length > 0 && button([icon("redraw"), t("vote.change")], change),
    ],
  };
}

/**
 * On a shared device, a vote can be replaced but never looked at.
 * @param {RoomState} state
 * @param {Actions} actions
 * @param {string[]} seats
 */
function openRevote(state, actions, seats) {
  const choices = seats.map((seat) =>
    button(nameTag(state.person(seat)), () => {
      actions.setLocal({ holder: seat });
      closeDialog();
    }),
  );
  openDialog(() =>
    state.room.phase === "vote" ? { title: t("vote.whose"), content: choices } : null,
  );
}

/**
 * One's own vote, face down until it is tapped.
 * @param {RoomState} state
 * @param {Actions} actions
 * @param {string} seat
 */
export function peekButton(state, actions, seat) {
  const slot = state.shared ? undefined : voteOf(state, seat);
  if (slot === undefined) return null;

  const { peeking } = state.local;
  const label = [
    peeking ? emotionCard(state.room.board[slot], null) : cardBack(),
    h("span", null, t(peeking ? "vote.hide" : "vote.peek")),
  ];
  return button(label, () => actions.setLocal({ peeking: !peeking }), {
    key: "peek",
    class: "peek",
  });
}
