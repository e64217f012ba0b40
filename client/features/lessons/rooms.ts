// The rooms that this browser owns. A class is one of them, and its journal holds its runs.

import { keptRooms } from "../../connection/admission.ts";
import { call } from "../../connection/api.ts";
import { errorCode } from "../../connection/errors.ts";
import type { View } from "../../generated/protocol.ts";
import { situationLanguages, t } from "../../lib/i18n.ts";
import { readCode } from "../../lib/room-code.ts";
import { tabStorage } from "../../lib/storage.ts";
import { MODES } from "../../state/modes.ts";

export type OwnRoom = Pick<View, "room" | "you"> & { code: string; token: string };

/** The room that this page was opened from, as its address names it. */
export const cameFrom = new URLSearchParams(location.search).get("room") ?? "";

export function isOrigin({ code }: OwnRoom) {
  return code === (readCode(cameFrom) || (cameFrom && tabStorage.get(cameFrom, "")));
}

export function fetchRoom({ code, token }: Pick<OwnRoom, "code" | "token">, path = "", query = "") {
  const lang = encodeURIComponent(situationLanguages());
  return call("GET", `api/rooms/${code}${path}?lang=${lang}${query}`, undefined, token);
}

export async function ownRooms(): Promise<OwnRoom[]> {
  const look = async (kept: { code: string; token: string }) => {
    try {
      return { ...kept, ...(await fetchRoom(kept)) };
    } catch (error) {
      if (["no_such_room", "bad_token", "claim_pending"].includes(errorCode(error))) return null;
      throw error;
    }
  };
  return (await Promise.all(keptRooms().map(look))).filter((one) => one?.you.owner);
}

export function isClass({ room }: OwnRoom) {
  return MODES[room.playing].gathersAnew;
}

export function nameOf({ room }: OwnRoom) {
  return room.title || t("lessons.unnamed");
}
