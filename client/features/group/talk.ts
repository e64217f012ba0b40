// The talk after a reveal: the card's question, and unsigned lines.

import { MAX_LINE } from "../../generated/constants.ts";
import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import { icon } from "../../ui/art.ts";
import { bindValue, button, field, form } from "../../ui/controls.ts";
import { closeDialog, openDialog } from "../../ui/screen/dialog.ts";
import { toast } from "../../ui/screen/toast.ts";
import { isClass, whomToTalkTo } from "./care.ts";
import { groupOf, roleOf } from "./roles.ts";

/** What fits beside the chart on a projector, counting some for the space around each line. */
const PROJECTED_CHARACTERS = 300;
const AROUND_A_LINE = 35;

const newArrivals = () => ({ ids: [] as string[] });
const newTurns = () => ({ sent: 0 });

export function question({ room: { situation } }: RoomState) {
  const own = situation && !situation.hidden && situation.question;
  const lang = own && situation.lang !== "und" ? situation.lang : null;
  return h("p.group-question", { dir: "auto", lang }, own || t("lines.question"));
}

/** In the order that this screen first saw them, so that a line approved late is not buried. */
export function byArrival<Line extends { id: string }>(state: RoomState, lines: Line[]) {
  const arrivals = state.stepState(newArrivals);
  arrivals.ids = [...new Set([...arrivals.ids, ...lines.map((line) => line.id)])];
  return arrivals.ids.flatMap((id) => lines.filter((line) => line.id === id));
}

export function shownLines(state: RoomState) {
  let space = roleOf(state) === "projector" ? PROJECTED_CHARACTERS : Number.POSITIVE_INFINITY;
  const newest = byArrival(state, groupOf(state).lines)
    .reverse()
    .filter(({ text }) => {
      space -= text.length + AROUND_A_LINE;
      return space >= 0;
    });

  const items = newest.map(({ id, text }) => h("li", { key: id, dir: "auto" }, text));
  return h("ul.unsigned", { "aria-label": t("lines"), "aria-live": "polite" }, items);
}

/** A message that was begun can be finished after the talk. */
export function lineButton(state: RoomState, actions: Actions) {
  const begun = !state.shared && draftOf(state).text !== "";
  if (!mayType(state) || !(begun || state.room.phase === "recap")) return null;
  return button([icon("speech"), t("lines.write")], () => openLineForm(state, actions));
}

function mayType({ room, you }: RoomState) {
  return room.typed !== "off" && !you.silenced;
}

/** The next class finds nothing of it. */
function draftOf(state: RoomState) {
  return state.draft(`line.${state.room.game}`);
}

/** It stays open when the leader goes on, and its message is then for the leader alone. */
function openLineForm(state: RoomState, actions: Actions) {
  const { rounds_played: round, game } = state.room;
  const { seats } = state.you;
  const draft = draftOf(state);
  const asked = question(state);
  const isLate = ({ room }: RoomState) =>
    room.phase !== "recap" || room.round !== round || room.game !== game;
  // A message replaces the one that its seat has on show.
  const freeSeats = () =>
    seats.filter((seat) => state.you.lines.every((line) => line.pending || line.seat !== seat));
  // The next person to hold a shared device finds nothing of the last one's words.
  if (state.shared) draft.clear();

  const send = async () => {
    if (state.pending("explain").length) return;

    const turns = state.stepState(newTurns);
    const choices = freeSeats().length ? freeSeats() : seats;
    const seat = choices[turns.sent % choices.length];
    if (!(await actions.send("explain", { seat, round, game, text: draft.text }))) return;

    turns.sent += 1;
    draft.clear();
    closeDialog();
    toast(t(state.room.typed === "approve_all" && !isLate(state) ? "lines.waits" : "lines.sent"));
  };

  openDialog(() => {
    if (!mayType(state)) return null;

    const props = { required: true, autofocus: true, autocomplete: "off", maxlength: MAX_LINE };
    const hint = [t("lines.hint"), !freeSeats().length && ` ${t("lines.replaces")}`];
    const content = [
      asked,
      isClass(state) && whomToTalkTo(state, t("care.unsigned")),
      form(
        send,
        field(t("lines.label"), { ...props, enterkeyhint: "send", ...bindValue(draft, "text") }),
        h("button.button.primary", null, t("lines.send")),
        h("p.small", null, isLate(state) ? t("lines.late") : hint),
      ),
    ];
    // From the top, so that a change of hint moves nothing.
    return { title: t("lines.write"), content, place: "top" };
  });
}
