// The rooms that this browser is in, and whose turn it is in each.

import { forgetRoom, keptRooms } from "../../connection/admission.ts";
import { call } from "../../connection/api.ts";
import { errorCode } from "../../connection/errors.ts";
import type { View } from "../../generated/protocol.ts";
import { h } from "../../lib/dom.ts";
import { errorText, language, t } from "../../lib/i18n.ts";
import { SERVERLESS } from "../../lib/serverless.ts";
import { browserStorage, tabStorage } from "../../lib/storage.ts";
import { askToConfirm, button, iconButton } from "../../ui/controls.ts";
import { openDialog } from "../../ui/screen/dialog.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { toast } from "../../ui/screen/toast.ts";
import { shortNameList } from "../../ui/waiting.ts";

type KeptRoom = {
  code: string;
  token: string;
  visited?: number;
  view?: View;
  gone?: boolean;
  problem?: string;
};

export type AsAdult = (action: () => unknown) => unknown;
export type RoomOpener = { open: (code: string) => unknown; asAdult: AsAdult };

const SHOWN_AT_FIRST = 3;
const NAMES_SHOWN = 4;
const POLL_MS = 10_000;

/** Rows are there from the start and only fill in, so that nothing moves under a thumb. */
export function myRooms(opener: RoomOpener) {
  const rooms: KeptRoom[] = keptRooms();
  let shown = SHOWN_AT_FIRST;

  const refresh = async (some: KeptRoom[]) => {
    if (document.hidden || !document.querySelector(".home")) return;
    await Promise.all(some.filter((one) => !one.gone).map(fetchView));
    if (!document.querySelector(".home")) return;
    document.title = rooms.some(isMyTurn) ? `${t("rooms.turn")} · Révélations` : "Révélations";
  };
  document.addEventListener("visibilitychange", () => refresh(rooms));
  setTimeout(refresh, 0, rooms);
  setInterval(() => refresh(rooms.slice(0, SHOWN_AT_FIRST)), POLL_MS);

  const open = (kept: KeptRoom) => openKept(kept, opener, rooms);
  const showAll = () => {
    shown = rooms.length;
    redraw();
  };
  return () => {
    const hidden = rooms.slice(shown);
    const yours = hidden.some(isMyTurn) ? "rooms.more.yours" : "rooms.more";
    const more = t(hidden.some(isAsked) ? "rooms.more.asks" : yours);
    const rows = rooms
      .slice(0, shown)
      .map((one) => h("li", { key: one.code }, row(one, open), forgetButton(one, opener, rooms)));
    return (
      rooms.length > 0 &&
      h(
        "section.rooms",
        null,
        h("h2", null, t("rooms")),
        h("ul", null, rows),
        hidden.length > 0 && button(more, showAll, { class: "quiet" }),
      )
    );
  };
}

async function fetchView(kept: KeptRoom) {
  try {
    kept.view = await call("GET", `api/rooms/${kept.code}`, undefined, kept.token);
  } catch (error) {
    const reason = errorCode(error);
    kept.problem = reason;
    kept.gone = reason === "no_such_room" || reason === "bad_token";
    if (kept.gone) forgetRoom(kept.code, kept.token, reason);
  }
  redraw();
}

/** @param all Several children's rooms look alike, so the adult is then asked which. */
export async function openKept(kept: KeptRoom, opener: RoomOpener, all: KeptRoom[] = []) {
  if (!kept.view) await fetchView(kept);
  if (!kept.view && !kept.gone) return toast(errorText(kept.problem ?? "offline"));

  const open = ({ code }: KeptRoom) => opener.open(code);
  if (!isForChildren(kept)) return open(kept);

  const alike = all.filter(isForChildren);
  const which = () => {
    const rows = alike.map((one) => h("li", null, row(one, open, true)));
    return { title: t("rooms.which"), content: h(".rooms", null, h("ul", null, rows)) };
  };
  opener.asAdult(() => (alike.length > 1 ? openDialog(which) : open(kept)));
}

function isForChildren({ view }: KeptRoom) {
  return view?.room.audience === "children";
}

/** @param named Shows the players' names and the title, which may hold a child's name too. */
function row(kept: KeptRoom, open: (kept: KeptRoom) => unknown, named = !isForChildren(kept)) {
  const { code, view, gone } = kept;
  const names = view?.room.players.map((one) => one.name) ?? [];
  // With nothing better to call it, its code will do, unless that is being hidden.
  const fallback = browserStorage.get(`hidden.${code}`, false) ? t("invite.hidden") : code;
  const audience = view?.room.audience && t(`create.${view.room.audience}`);

  const words = h(
    "span",
    null,
    h("bdi", null, (named && view?.room.title) || audience || (SERVERLESS ? "…" : fallback)),
    h("small", { translate: "no" }, named && shortNameList(names, NAMES_SHOWN)),
    lastVisit(kept),
    h("small.turn", null, gone ? t("rooms.gone") : view && progress(kept, view, named)),
  );
  const props = {
    class: isMyTurn(kept) || isAsked(kept) ? "kept my-turn" : "kept",
    disabled: gone,
  };
  return button(words, () => open(kept), props);
}

/** Two evenings with the same friends differ in nothing else. */
function lastVisit({ visited = 0 }: KeptRoom) {
  const format = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;
  // Format 1 noted no times.
  return visited > 1 && h("small.visit", null, new Date(visited).toLocaleString(language, format));
}

/** With no server, this browser holds the room itself, which is deleted from its menu. */
function forgetButton(kept: KeptRoom, opener: RoomOpener, all: KeptRoom[]) {
  const forget = () => {
    for (const storage of [browserStorage, tabStorage]) {
      const ofRoom = storage.names().filter((name) => name.split(".").includes(kept.code));
      for (const name of ofRoom) storage.set(name, null);
    }
    if (browserStorage.get("room", "") === kept.code) browserStorage.set("room", null);
    all.splice(all.indexOf(kept), 1);
  };
  const ask = () => {
    const owns = kept.view?.you.owner === false ? "" : t("rooms.forget.owner");
    const label = t("rooms.forget");
    askToConfirm(label, `${t("rooms.forget.sure")} ${owns}`, { [label]: forget });
  };
  const onTap = () => (isForChildren(kept) ? opener.asAdult(ask) : ask());
  return !SERVERLESS && !kept.gone && iconButton("close", t("rooms.forget"), onTap);
}

function isMyTurn({ view, gone }: KeptRoom) {
  // With one device, it always is.
  if (SERVERLESS) return false;
  return !gone && Boolean(view?.room.waiting_for.some((seat) => view.you.seats.includes(seat)));
}

function isAsked({ view, gone }: KeptRoom) {
  return !gone && Boolean(view?.you.claims.length);
}

function progress(kept: KeptRoom, { room }: View, named: boolean) {
  if (isAsked(kept)) return t("rooms.asks");
  if (room.phase === "lobby") return t("rooms.lobby");
  if (room.phase === "over") return t("rooms.over");
  if (isMyTurn(kept)) return t("rooms.turn");

  const awaited = room.players.filter((one) => room.waiting_for.includes(one.seat));
  return named && awaited.length
    ? t("waiting.for", { names: shortNameList(awaited.map((one) => one.name)) })
    : t("bar.round", { round: room.round, rounds: Math.max(room.round, room.rounds) });
}
