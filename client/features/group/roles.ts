// What this device is in the lesson, and so what it may show.

import type { GroupView } from "../../generated/protocol.ts";
import { t } from "../../lib/i18n.ts";
import { isPhone } from "../../lib/phone.ts";
import { browserStorage } from "../../lib/storage.ts";
import type { RoomState } from "../../state/room-state.ts";
import { askToConfirm } from "../../ui/controls.ts";
import { redraw } from "../../ui/screen/redraw.ts";

export function groupOf({ room }: RoomState) {
  return room.group as GroupView;
}

export function answeringOf({ room }: RoomState) {
  return room.answering === "unasked" ? "devices" : room.answering;
}

/** Several people answer on this device, one after the other. */
export function isPassedRound(state: RoomState) {
  return state.shared || (state.you.owner && answeringOf(state) === "one_device");
}

/** An owner's screen is taken for the projector unless it is a phone, or they say that it isn't. */
export function roleOf(state: RoomState): "newcomer" | "participant" | "projector" | "private" {
  const { you } = state;
  if (you.owner) return isPrivate(state) ? "private" : "projector";
  if (state.watching || answeringOf(state) === "counted") return "projector";
  return you.seats.length && !state.pending("sit").length ? "participant" : "newcomer";
}

/** The first guess is kept, since a touch screen that is zoomed in can measure as a phone does. */
function isPrivate({ code }: RoomState) {
  const name = `private.${code}`;
  if (browserStorage.get(name, null) === null) browserStorage.set(name, isPhone());
  return browserStorage.get(name, false);
}

export function setPrivate({ code }: RoomState, wanted: boolean) {
  browserStorage.set(`private.${code}`, wanted);
  redraw();
}

/** Open something that is meant for the leader, after a warning if this is the projector. */
export function privately(state: RoomState, open: () => unknown) {
  if (roleOf(state) === "private") open();
  else askToConfirm(t("lead.seen"), t("lead.seen.hint"), { [t("lead.seen.go")]: open });
}
