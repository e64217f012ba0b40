// What the last rounds are played for.

import { t } from "../../lib/i18n.ts";
import { playersIn } from "../../state/phases.ts";
import type { RoomState } from "../../state/room-state.ts";
import { shownScore } from "../../ui/track.ts";

const LAST_ROUNDS = 2;

/** The next star or the room's best score, whichever is nearer, if it is still within reach. */
export function stakes(state: RoomState) {
  const { bands, best, round, rounds, phase, guesses } = state.room;
  if (!state.mode.hasScore || state.forChildren || rounds - round >= LAST_ROUNDS) return false;

  const score = shownScore(state);
  const turned = guesses.length - Number(state.revealing === "beat");
  const each = playersIn(state.room);
  const over = phase === "recap" && state.revealing !== "beat";
  const left = (rounds - round) * each + (over ? 0 : each - turned);

  const band = bands.slice(0, -1).findIndex((top) => score <= top);
  const toStar = band < 0 ? Infinity : bands[band] + 1 - score;
  const toBest = best && best >= score ? best + 1 - score : Infinity;
  const count = Math.min(toStar, toBest);
  if (count > left) return false;
  return toStar === count
    ? t("stakes.star", { count, stars: bands.findIndex((top) => score + count <= top) + 1 })
    : t("stakes.best", { count, best: best ?? 0 });
}
