// The line in which a player says why. It is delivered even if the game has moved on.

import { MAX_LINE } from "../../generated/constants.ts";
import { h, type Props } from "../../lib/dom.ts";
import { errorText, t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import { giveBack } from "../../state/returned.ts";
import type { RoomState } from "../../state/room-state.ts";
import { icon } from "../../ui/art.ts";
import { bindValue, button, field, form } from "../../ui/controls.ts";
import { keepNames, nameTag } from "../../ui/players.ts";
import { closeDialog, type Dialog, openDialog } from "../../ui/screen/dialog.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { toast } from "../../ui/screen/toast.ts";

export function canExplain(state: RoomState, seat: string) {
  return state.holds(seat) && state.room.typed !== "off";
}

/** A player's line in this round, or where it has got to. */
export function explanation(state: RoomState, seat: string) {
  const { round, lines, typing } = state.room;
  const held = state.you.lines.find((one) => one.seat === seat && one.round === round)?.pending;
  const line = lines.find((one) => one.seat === seat);

  if (held) return h("p.aside-words", null, t("explain.held"));
  if (isOnItsWay(state, seat, round) && state.connection.status !== "online") {
    return h("p.aside-words", null, t("explain.unsent"));
  }
  if (line) return h("q.line", { dir: "auto" }, line.text);
  return typing.includes(seat) && typingNote(state, seat);
}

/** What is still being said about the round before. */
export function lateTalk(state: RoomState, actions: Actions) {
  const { round, late_lines: lines, typing } = state.room;
  const unfinished = state.you.seats.filter(
    (seat) =>
      canExplain(state, seat) &&
      draftOf(state, seat, round - 1).text !== "" &&
      !isOnItsWay(state, seat, round - 1),
  );
  const finish = (seat: string) =>
    button(
      [icon("speech"), t("explain.finish", { name: state.name(seat) })],
      () => openExplain(state, actions, seat, round - 1),
      { class: "quiet" },
    );

  // The latest is enough here: each was also shown as it came, and the ending has them all.
  const line = lines.at(-1);
  return [
    line &&
      h("p.note", null, nameTag(state.person(line.seat)), h("q.line", { dir: "auto" }, line.text)),
    typing.filter((seat) => !state.holds(seat)).map((seat) => typingNote(state, seat)),
    unfinished.map(finish),
  ];
}

/** In a dialog, so that the game can move on behind it, even to a rematch. */
export function openExplain(
  state: RoomState,
  actions: Actions,
  seat: string,
  round: number = state.room.round,
) {
  const { game } = state.room;
  const sent = state.you.lines.find((one) => one.seat === seat && one.round === round);
  const draft = draftOf(state, seat, round, sent?.text);
  let typing = state.room.typing.includes(seat);

  const startTyping = () => {
    if (!typing) actions.ask("typing", { seat });
    typing = true;
  };
  const stopTyping = () => typing && actions.ask("typing", { seat, typing: false });
  const send = async () => {
    const { text } = draft;
    const reply = actions.ask("explain", { seat, game, round, text });
    typing = false;
    closeDialog();

    const refusal = await reply;
    if (refusal) giveBack(state, { seat, text }, refusal.code) || toast(errorText(refusal.code));
    else if (draft.text === text) draft.clear();
    redraw();
  };

  const sheet: Dialog = () => {
    if (!canExplain(state, seat)) return null;
    const title = state.shared ? t("explain.as", { name: state.name(seat) }) : t("explain");
    const props = { autofocus: true, ...bindValue(draft, "text", startTyping) };
    return { title, content: lineForm(state, props, send), place: "low" };
  };
  openDialog(sheet, stopTyping);
}

/** @param props Its field's. */
export function lineForm({ room }: RoomState, props: Props, send: () => unknown) {
  const label = t(room.typed === "approve_all" ? "explain.label.held" : "explain.label");
  const usual = { required: true, maxlength: MAX_LINE, enterkeyhint: "send", autocomplete: "off" };
  return form(
    send,
    field(label, { ...usual, ...props }),
    h("button.button.primary", null, t("explain.send")),
  );
}

function draftOf(state: RoomState, seat: string, round: number, initial?: string) {
  return state.draft(`why.${state.room.game}.${round}`, seat, initial);
}

function isOnItsWay(state: RoomState, seat: string, round: number) {
  return state.pending("explain").some((one) => one.seat === seat && one.round === round);
}

function typingNote(state: RoomState, seat: string) {
  return h(
    "p.aside-words",
    null,
    keepNames(state, t("explain.typing", { name: state.name(seat) })),
  );
}
