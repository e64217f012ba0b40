// An open round, on the projector and on the leader's own screen.

import { h } from "../../lib/dom.ts";
import { formatList, t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import { icon } from "../../ui/art.ts";
import { emotionCard, emotionName, situationText } from "../../ui/cards.ts";
import { button } from "../../ui/controls.ts";
import type { Scene } from "../../ui/frame.ts";
import { shownSituation } from "../../ui/situation.ts";
import { nextTurn } from "./answer.ts";
import { cardNumber, countingPad, handCountOf, isCountedElsewhere } from "./counting.ts";
import { answerCount, countdown, keptSecret, ticking } from "./progress.ts";
import { answeringOf, groupOf, roleOf } from "./roles.ts";

export function pollScene(state: RoomState, actions: Actions): Scene {
  const { situation, board } = state.room;
  const hands = handCountOf(state);
  const turn = nextTurn(state, actions);
  const asksOneThing = hands && !isCountedElsewhere(state);
  const title = turn?.title ?? (asksOneThing ? t(`count.${hands.asking}`) : question(state));
  // A hand or a ballot gives a card's number, and a device shows its symbol.
  const counted = answeringOf(state) === "counted";
  const cards = board.map((card, slot) =>
    counted ? emotionCard(card, null, {}, cardNumber(slot)) : emotionCard(card, slot),
  );
  const secret = h("small", null, t(`poll.secret.${keptSecret(state)}`));

  return {
    name: "poll",
    key: hands?.asking,
    title,
    say: situation ? `${situationText(situation)} ${title}` : title,
    aloud: `${title} ${formatList(board.map(({ emotion }) => emotionName(emotion)))}`,
    stageClass: "group-stage polling",
    stage: [
      // The leader reads the question ahead of the group, unless the group is about to hold it.
      shownSituation(state, { talk: roleOf(state) === "private" && !turn }),
      !counted && !hands && answerCount(state, secret, turn?.button),
      hands ? countingPad(state, hands) : h(".card-row", null, cards),
      counted && countdown(state),
    ],
    timer: ticking(state),
  };
}

function question(state: RoomState) {
  if (answeringOf(state) === "counted" && !state.room.guessing) return t("count.votes");
  return t(groupOf(state).halves ? "poll.title.halves" : "poll.title");
}

/** For young children, who don't read the wall. */
export function readAgainButton({ room, forChildren }: RoomState, actions: Actions) {
  const { situation, phase } = room;
  if (!forChildren || !situation) return null;

  const text = (phase === "recap" && situation.question) || situationText(situation);
  const read = () => actions.speak({ text, lang: situation.lang }, { evenIfMuted: true });
  return button([icon("sound"), t("lead.read")], read, { class: "quiet" });
}
