// The leader approves or hides unsigned lines, and never learns who sent one.

import type { WaitingText } from "../../generated/protocol.ts";
import { h } from "../../lib/dom.ts";
import { errorText, t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import { icon } from "../../ui/art.ts";
import { askToConfirm, button } from "../../ui/controls.ts";
import { openDialog } from "../../ui/screen/dialog.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { toast } from "../../ui/screen/toast.ts";
import { answeringOf, groupOf, privately, roleOf } from "./roles.ts";
import { byArrival } from "./talk.ts";

const RETRY_MS = 2000;

const newInbox = () => ({ texts: [] as WaitingText[], loading: false });

/** On the projector, a waiting line shows only if the leader asks after a warning. */
export function reviewButton(state: RoomState, actions: Actions) {
  const count = state.you.pending.length;
  const isPrivate = roleOf(state) === "private";
  if (answeringOf(state) !== "devices" && !count) return null;
  // During the talk, a private screen has the list itself.
  if (isPrivate && (!count || state.room.phase === "recap")) return null;

  const disabled = !(count || groupOf(state).lines.length);
  const label = [icon("speech"), t("lines"), count > 0 && h("b.badge", null, count)];
  const open = () => openReview(state, actions, isPrivate);
  return button(label, open, { class: "quiet", disabled });
}

export function unreadNote(state: RoomState, actions: Actions) {
  const count = state.you.pending.length;
  if (!count) return null;

  const read = () => privately(state, () => openReview(state, actions, true));
  const words = h("p", null, t("lines.waiting", { count }));
  return h(".note", { key: "unread" }, words, button(t("lines.read"), read));
}

function openReview(state: RoomState, actions: Actions, withWaiting: boolean) {
  const { step } = state.room;
  openDialog(() => {
    const isEmpty = !state.you.pending.length && !groupOf(state).lines.length;
    if (state.room.step !== step || isEmpty) return null;

    const content = [
      !withWaiting && unreadNote(state, actions),
      reviewList(state, actions, withWaiting),
    ];
    return { title: t("lines"), content };
  });
}

/** @param withWaiting If not, those that wait are listed without their words. */
export function reviewList(state: RoomState, actions: Actions, withWaiting = true) {
  const shown = groupOf(state).lines.map((line) => ({ ...line, pending: false, earlier: false }));
  const unread = state.you.pending.map((id) => ({ id, text: "", pending: true, earlier: false }));
  const lines = byArrival(state, [...shown, ...(withWaiting ? waitingTexts(state) : unread)]);

  const rows = lines.map(({ id: item, text, pending, earlier }) =>
    h(
      "li",
      { key: item, class: pending && "waits" },
      h("p", { dir: "auto" }, text || t("lines.covered")),
      earlier && h("p.small", null, t("lines.earlier")),
      pending
        ? button(
            t(earlier ? "lines.done" : "lines.approve"),
            () => actions.send("approve_text", { item }),
            { disabled: !text },
          )
        : h("span.small", null, icon("check"), " ", t("lines.shown")),
      button(t(pending ? "review.discard" : "lines.hide"), () =>
        actions.send("discard_text", { item }),
      ),
      button(t("lines.sender"), () => askAboutSender(actions, item), { class: "grave" }),
    ),
  );
  return h("ul.line-review", { "aria-label": t("lines") }, rows);
}

/** A view has only their ids, so their words are fetched when a new one shows up. */
function waitingTexts(state: RoomState) {
  const inbox = state.stepState(newInbox);
  const { pending } = state.you;
  if (pending.some((id) => inbox.texts.every((text) => text.id !== id))) fetchTexts(state);
  return inbox.texts
    .filter((text) => pending.includes(text.id))
    .map((text) => ({ ...text, pending: true }));
}

async function fetchTexts(state: RoomState) {
  const inbox = state.stepState(newInbox);
  if (inbox.loading) return;

  inbox.loading = true;
  const texts = await state.connection.texts().catch(() => null);
  inbox.texts = texts ?? inbox.texts;
  redraw();

  // Not at once, or a failure would be tried again without end.
  setTimeout(
    () => {
      inbox.loading = false;
      redraw();
    },
    texts ? RETRY_MS / 10 : RETRY_MS,
  );
}

function askAboutSender(actions: Actions, item: string) {
  const block = async (sender: "silence" | "remove") => {
    const refusal = await actions.ask("discard_text", { item, sender });
    if (!refusal && sender === "remove") await actions.send("configure", { locked: true });
    toast(
      refusal ? `${t("lines.sender.failed")} ${errorText(refusal.code)}` : t("lines.sender.done"),
    );
  };
  askToConfirm(t("lines.sender.title"), t("lines.sender.hint"), {
    [t("lines.silence")]: () => block("silence"),
    [t("lines.remove")]: () => block("remove"),
  });
}
