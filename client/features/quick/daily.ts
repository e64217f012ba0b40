// The daily pace: the wait for the other player, the wait for the next day, and the week's end.

import type { Emotion, PastRound } from "../../generated/protocol.ts";
import { h } from "../../lib/dom.ts";
import { language, t } from "../../lib/i18n.ts";
import { SERVERLESS } from "../../lib/serverless.ts";
import type { Actions } from "../../state/actions.ts";
import { earlierResult, leaveEarlierGame } from "../../state/catching-up.ts";
import { lineOf, type Result } from "../../state/games.ts";
import { playersIn } from "../../state/phases.ts";
import type { RoomState } from "../../state/room-state.ts";
import { icon } from "../../ui/art.ts";
import { emotionName } from "../../ui/cards.ts";
import { button } from "../../ui/controls.ts";
import { deckNotice } from "../../ui/decks.ts";
import type { Scene } from "../../ui/frame.ts";
import { invite } from "../../ui/invite.ts";
import { pastRound, quote } from "../../ui/past-round.ts";
import { newSeatButton, ownLinkNote, writeButton } from "../../ui/room-buttons.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { shownSituation } from "../../ui/situation.ts";
import { newsButton, talkButton } from "../../ui/talk-button.ts";
import { waitingFor } from "../../ui/waiting.ts";
import type { Answer } from "./answer.ts";
import { changeButton, nudgeButton, onItsWay, reminderOffer, share } from "./waiting.ts";

/** For whoever made the room, once they have voted. */
export function invitingScene(state: RoomState, actions: Actions, answers: Answer[]): Scene {
  const send = () => share(state, t("daily.invite.text"));
  return {
    name: "inviting",
    bare: true,
    layout: "narrow",
    title: t("daily.invite"),
    hint: t("daily.invite.hint"),
    stage: [invite(state), reminderOffer(state, actions)],
    actions: [
      changeButton(state, actions, answers),
      SERVERLESS
        ? newSeatButton(actions, { class: "primary" })
        : button([icon("link"), t("daily.invite.send")], send, { class: "primary" }),
    ],
  };
}

export function votedScene(state: RoomState, actions: Actions, answers: Answer[]): Scene {
  const others = state.othersAwaited;
  const { vote, text } = answers[0].picks;
  const when = nextTime(state);
  const next = when ? t("daily.next.earliest", { when }) : t("daily.next.after");
  return {
    name: "voted",
    bare: true,
    layout: "narrow",
    title: others.length ? waitingFor(state, others) : t("quick.sending"),
    hint: answers[0].isUnsent ? onItsWay(state) : next,
    stage: [
      shownSituation(state),
      vote !== undefined && ownVote(state.room.board[vote].emotion, text),
      reminderOffer(state, actions) || ownLinkNote(state, actions),
    ],
    actions: [
      changeButton(state, actions, answers),
      nudgeButton(state, others),
      writeButton(state, actions),
    ],
  };
}

/** Between a reveal and the next day. */
export function restingScene(state: RoomState, actions: Actions): Scene {
  const { room } = state;
  const today = room.past.find(({ number }) => number === room.round);
  const own = !state.shared && today?.votes.find(({ seat }) => state.holds(seat));
  return {
    name: "resting",
    bare: true,
    layout: "narrow",
    title: t(today ? "daily.done" : "daily.skipped"),
    hint: nextHint(state, "daily.next"),
    stage: today && [
      shownSituation(state, { situation: today.situation, talk: true }),
      own && ownVote(own.emotion, lineOf(today, own.seat)),
      !state.you.news && talkButton(state, actions, room.game, today, { class: "primary" }),
      reminderOffer(state, actions) || ownLinkNote(state, actions),
    ],
    // A second tap on the reveal's button lands on the last of these.
    actions: [oneMoreButton(state, actions), writeButton(state, actions)],
  };
}

export function lookBackScene(state: RoomState, actions: Actions, week: Result): Scene {
  const isEarlier = earlierResult(state) !== null;
  const goOn = () => {
    leaveEarlierGame(state);
    redraw();
  };
  const figure = (count: number, key: string) =>
    h("li", null, h("b", null, count), t(key, { count }));
  const day = (round: PastRound) =>
    h(
      "li",
      { key: round.number },
      pastRound(week, round, false, t("daily.day", { round: round.number })),
      talkButton(state, actions, week.number, round),
    );

  return {
    name: "week",
    past: true,
    layout: "narrow",
    title: t("daily.week"),
    hint: !isEarlier && nextHint(state, "daily.next_week"),
    stage: [
      newsButton(state, actions),
      h(
        "ul.week-figures",
        null,
        figure(week.score, "daily.matches"),
        figure(week.understood, "daily.felt"),
      ),
      h("ol.days", null, week.rounds.map(day)),
    ],
    actions: isEarlier
      ? button(t("quick.next"), goOn, { class: "primary" })
      : [deckNotice(state, actions) || oneMoreButton(state, actions), writeButton(state, actions)],
  };
}

function ownVote(emotion: Emotion, text?: string) {
  return h(
    ".own-vote",
    null,
    icon(emotion, "face"),
    h(
      "div",
      null,
      h("p.small", null, t("quick.mine")),
      h("b", null, emotionName(emotion)),
      text && h("p.own-line", null, quote(text)),
    ),
  );
}

function oneMoreButton({ you: { may } }: RoomState, actions: Actions) {
  return may && button(t("daily.more"), () => actions.move(may), { class: "quiet" });
}

function nextHint(state: RoomState, key: "daily.next" | "daily.next_week") {
  if (playersIn(state.room) < 2) return t("quick.paused.alone");
  const when = nextTime(state);
  return when && t(key, { when });
}

/** As in "Tuesday 18:00", on this device's clock. False once that has passed. */
function nextTime({ you }: RoomState) {
  const time = new Date((you.next_at ?? 0) * 1000);
  const parts = { weekday: "long", hour: "numeric", minute: "2-digit" } as const;
  return time > new Date() && time.toLocaleString(language, parts);
}
