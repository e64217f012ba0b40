// The leader's buttons. Closing a round and moving on each have a place of their own, and only one
// of them works at a time. So a second or late tap on one can never be taken for the other.

import { FEWEST_ANSWERS, MAX_ROOM_TITLE } from "../../generated/constants.ts";
import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import { icon } from "../../ui/art.ts";
import { askToConfirm, bindValue, button, field, form } from "../../ui/controls.ts";
import { closeDialog, openDialog } from "../../ui/screen/dialog.ts";
import { takeTurn } from "./answer.ts";
import { isClass } from "./care.ts";
import { correctButton, countButton, handCountOf } from "./counting.ts";
import { isLastRound, notesButton } from "./notes.ts";
import { readAgainButton } from "./poll.ts";
import { keptSecret } from "./progress.ts";
import { openReport } from "./report.ts";
import { reviewButton } from "./review.ts";
import { answeringOf, groupOf, privately } from "./roles.ts";
import { NEXT_KEYS } from "./wall.ts";

export function leaderConsole(state: RoomState, actions: Actions) {
  const { phase, playlist } = state.room;
  const open = () => actions.openLessons();
  const prepare = () => (groupOf(state).present ? privately(state, open) : open());
  const picked = playlist > 0 && h("b.badge", null, playlist);
  const inLesson = phase === "vote" || phase === "recap";

  const tools = [
    button([icon("pencil"), t("lead.situations"), picked], prepare, { class: "quiet" }),
    notesButton(state, actions),
    inLesson && [reviewButton(state, actions), readAgainButton(state, actions)],
    voteButton(state, actions),
    correctButton(state),
    phase === "over" && againButton(state, actions),
  ];
  const moves =
    phase === "over"
      ? button(t("report"), () => actions.asAdult(() => openReport(state)), {
          class: "primary closing",
        })
      : [inLesson && closeButton(state, actions), onwardButton(state, actions)];
  return [h(".lead-tools", null, tools), h(".lead-moves", null, moves)];
}

function closeButton(state: RoomState, actions: Actions) {
  const hands = handCountOf(state);
  if (hands) return countButton(state, actions, hands);

  const { phase, step } = state.room;
  // The step is the one on screen now, even if the question below is answered later.
  const close = () => actions.send("close", { step });
  const secret = keptSecret(state);
  const warn = () =>
    askToConfirm(
      t(`poll.secret.${secret}`),
      t(secret === "all" ? "lead.few.hint" : "lead.few.halves", { count: FEWEST_ANSWERS }),
      { [t("lead.few.go")]: close },
    );

  // A device that goes round is in pupils' hands, and doesn't know how many are still to come.
  const check = () =>
    askToConfirm(t("lead.turns"), t("lead.turns.hint"), { [t("lead.turns.go")]: close });

  const inTurn = answeringOf(state) === "one_device";
  const action = secret !== "nothing" ? warn : inTurn ? check : close;
  const disabled = phase !== "vote";
  const props = { ...NEXT_KEYS, class: inTurn ? "closing" : "primary closing", disabled };
  return button(t("lead.close"), action, props);
}

function onwardButton(state: RoomState, actions: Actions) {
  const { phase } = state.room;
  const waits = phase === "vote" || (phase === "lobby" && state.you.may !== "start");
  const disabled = waits || state.revealing !== null || handCountOf(state) !== null;
  const props = { ...NEXT_KEYS, class: "primary onward", disabled };
  if (isLastRound(state)) return button(t("lead.finish"), () => actions.move("end"), props);

  const label = t(phase === "lobby" ? "lead.start" : "lead.next");
  return button(label, () => actions.move("pose"), props);
}

/** A team's leader may take part, away from the projector. */
function voteButton(state: RoomState, actions: Actions) {
  const onDevices = state.room.phase === "vote" && answeringOf(state) === "devices";
  if (!onDevices || isClass(state)) return null;

  const vote = () => privately(state, () => takeTurn(state, actions, state.you.seats[0]));
  return button([icon("check"), t("lead.vote")], vote, { class: "quiet" });
}

function againButton(state: RoomState, actions: Actions) {
  const wish = { title: "" };
  const go = async () => {
    closeDialog();
    // The game that has ended is kept under the name that it had.
    if ((await actions.move("start")) && wish.title.trim()) actions.send("configure", wish);
  };
  const content = () =>
    form(
      go,
      h("p", null, t("lead.again.hint")),
      field(t("lead.again.name"), {
        maxlength: MAX_ROOM_TITLE,
        placeholder: state.room.title,
        ...bindValue(wish, "title"),
      }),
      h("button.button.primary", null, t("lead.again.go")),
    );
  const ask = () =>
    openDialog(() => ({ title: t("lead.again"), content: content(), place: "top" }));
  return button([icon("redraw"), t("lead.again")], ask, { class: "quiet" });
}
