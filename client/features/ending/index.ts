import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import { isPhone } from "../../lib/phone.ts";
import type { Actions } from "../../state/actions.ts";
import { earlierResult, isLoadingMissed, leaveEarlierGame } from "../../state/catching-up.ts";
import { type Result, resultOf } from "../../state/games.ts";
import type { RoomState } from "../../state/room-state.ts";
import { icon } from "../../ui/art.ts";
import { button } from "../../ui/controls.ts";
import { findingCards, toldFindings } from "../../ui/findings.ts";
import type { Scene } from "../../ui/frame.ts";
import { pastRound } from "../../ui/past-round.ts";
import { journalButton, ownLinkNote, writeButton } from "../../ui/room-buttons.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { startButton } from "../../ui/start-button.ts";
import { waitingForHost } from "../../ui/waiting.ts";
import { ceremony } from "./ceremony.ts";
import { openPicture } from "./picture-dialog.ts";
import { verdictOf } from "./verdict.ts";

export function scene(state: RoomState, actions: Actions): Scene {
  if (isLoadingMissed(state)) return { name: "missed", past: true, title: t("ending.missed") };

  const earlier = earlierResult(state);
  const result = (earlier ?? resultOf(state.room)) as Result;
  const { title, comment, tally } = verdictOf(result);
  const findings = toldFindings(result).flatMap((one) => [
    one.person?.name,
    one.title,
    one.evidence,
  ]);
  const show = state.watching && !isPhone() ? ceremony(state, actions, result) : null;

  return {
    name: "over",
    key: String(result.number),
    past: earlier !== null,
    yours: earlier !== null && state.isAwaited,
    title,
    aloud: `${title}. ${comment}`,
    timer: show?.timer,
    say: [title, tally, comment, ...findings].filter(Boolean).join(". "),
    stage: [
      result.stars ? stars(result.stars) : icon("back", "emblem"),
      h("p.comment", null, comment),
      tally && h("p.tally", null, tally, !earlier && record(state)),
      // Never in the action bar, where a late tap for "See the result" comes down.
      earlier ? joinRematch(state) : offerRematch(state, actions),
    ],
    aside: h(
      ".story",
      { tabindex: 0, role: "region", "aria-label": t("ending.all") },
      show ? show.awards : wholeStory(state, actions, result),
    ),
    actions: [
      button([icon("picture"), t("ending.picture")], () => openPicture(result)),
      journalButton(state, actions),
    ],
  };
}

function stars(won: number) {
  const all = [1, 2, 3, 4].map((n) =>
    h("span", { class: n <= won && "won", vars: { n } }, icon("star")),
  );
  return h(".stars", null, all);
}

function record({ room: { best, score, ending }, forChildren }: RoomState) {
  if (!best || forChildren || (ending?.games ?? 0) < 2) return null;
  return h("small", null, score < best ? t("ending.best", { best }) : t("ending.record"));
}

function offerRematch(state: RoomState, actions: Actions) {
  const start = startButton(state, actions, t("ending.again"));
  const waiting = !state.watching && h("p.small", null, waitingForHost(state));
  return h(".rematch", null, start || waiting);
}

/** It takes the place of "Play again", so that a late tap for that does what it meant. */
function joinRematch(state: RoomState) {
  const join = () => {
    leaveEarlierGame(state);
    redraw();
  };
  const props = { key: "start", class: "primary" };
  return h(".rematch.begun", { role: "status" }, button(t("ending.join"), join, props));
}

function wholeStory(state: RoomState, actions: Actions, result: Result) {
  return [
    findingCards(result),
    ownLinkNote(state, actions),
    result.rounds.length > 0 && h("h2", null, t("ending.all")),
    result.rounds.map((round) => pastRound(result, round)),
    !earlierResult(state) && writeButton(state, actions),
  ];
}
