// Between reveals: guessing or, in a talking game, sharing.

/** @import {Actions} from "../../state/actions" */
/** @import {RoomState} from "../../state/room-state.js" */
/** @import {Scene} from "../../ui/frame.js" */
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { reveals } from "../../state/reveals.js";
import { board, meaningsButton, pickingBoard } from "../../ui/board.js";
import { cardBack } from "../../ui/cards.js";
import { button } from "../../ui/controls.js";
import { nameTag, pawn } from "../../ui/players.js";
import { shownSituation } from "../../ui/situation.js";
import { revealScene } from "./reveal.js";
import { peekButton } from "./vote.js";

/**
 * @param {RoomState} state
 * @param {Actions} actions
 * @returns {Scene}
 */
export function guessScene(state, actions) {
  const { room, you, local } = state;
  const { seat, name } = state.person(room.guesser);
  const hint = room.round === 1 && t("hint.guess");

  if (!state.holds(seat)) return watching(state, actions, seat, t("guess.wait", { name }), hint);
  if (room.guesses.length && !local.ready) {
    // The one just revealed guesses next, and first has their say.
    const say = t("guess.yours", { name });
    return { ...revealScene(state, actions), say, yours: true, awaited: [seat] };
  }

  const scene = {
    yours: true,
    awaited: [seat],
    stage: shownSituation(state),
  };
  const target =
    you.targets.length > 1 ? you.targets.find((one) => one === local.target) : you.targets[0];
  if (!target) {
    const targets = you.targets.map((one) =>
      button(nameTag(state.person(one)), () => actions.setLocal({ target: one }), { key: one }),
    );
    const aside = h(".targets", { role: "group", "aria-label": t("players") }, targets);
    return { ...scene, name: "target", title: t("guess.whom", { name }), hint, aside };
  }

  const back = () => actions.setLocal({ target: undefined });
  return {
    ...scene,
    name: "guess",
    title: t(state.shared ? "guess.what.named" : "guess.what", {
      name,
      target: state.name(target),
    }),
    // With a choice of targets, the screen before has given the hint.
    hint: you.targets.length === 1 && hint,
    aside: pickingBoard(state, (slot) => actions.move("guess", { seat, target, slot })),
    actions: [
      meaningsButton(state),
      you.targets.length > 1 && button(t("guess.other"), back, { class: "quiet" }),
    ],
  };
}

/**
 * @param {RoomState} state
 * @param {Actions} actions
 * @returns {Scene}
 */
export function shareScene(state, actions) {
  const { speaker, round } = state.room;
  const { seat, name } = state.person(speaker);
  const hint = round === 1 && t("hint.share");
  if (!state.holds(seat)) return watching(state, actions, seat, t("share.wait", { name }), hint);

  return {
    ...watching(state, actions, seat, t("share.yours", { name }), hint),
    name: "share",
    yours: true,
    actions: [
      peekButton(state, actions, seat),
      button(t("share.pass"), () => actions.move("pass", { seat })),
      button(t("share.reveal"), () => actions.move("reveal", { seat }), { class: "primary" }),
    ],
  };
}

/**
 * The last reveal stays up until the next one. Before the first, the votes lie face down.
 * @param {RoomState} state
 * @param {Actions} actions
 * @param {string | null} seat
 * @param {string} title
 * @param {string | false} hint
 * @returns {Scene}
 */
function watching(state, actions, seat, title, hint) {
  const { room } = state;
  const scene = { title, say: title, awaited: [seat] };
  if (reveals(room).length) return { ...revealScene(state, actions), ...scene };

  const votes = room.players.filter((one) => one.playing).map((one) => cardBack(pawn(one.colour)));
  return {
    ...scene,
    name: "wait",
    hint,
    stage: [shownSituation(state), h(".face-down", null, votes)],
    aside: board(state),
  };
}
