// The spiral track, its stars and its marker.

import { h } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { bestScore } from "../state/games.ts";
import type { RoomState } from "../state/room-state.ts";
import { spiral } from "./spiral.ts";

/** The score, without the point of a card that has not turned yet. */
export function shownScore({ room, mode, revealing }: RoomState) {
  return room.score - (revealing === "beat" ? mode.lastPoints(room) : 0);
}

export function track(state: RoomState) {
  const [{ bands }, most] = [state.room, bestScore(state.room)];
  if (!most || !state.mode.hasTrack) return null;

  const score = shownScore(state);
  const bandOf = (square: number) => bands.findIndex((top) => square <= top);
  const { width, at, stretch } = spiral(most);
  const size = Math.min(width * 0.62, 9);

  const squares = Array.from({ length: most }, (_, index) => {
    const square = index + 1;
    return h("polyline", {
      class: square <= score && "passed",
      points: stretch(square).join(" "),
      vars: { band: `var(--band-${bandOf(square)})` },
    });
  });
  const stars = [...new Set(bands.slice(0, 3))].map((top) => {
    const [x, y] = at(top + 1).map((value) => value - size / 2);
    return h("use.milestone", { href: "#art-star", x, y, width: size, height: size });
  });

  const [x, y] = at(score);
  const reach = Math.max(width * 0.55, 7.5);
  const label = { role: "img", "aria-label": t("track", { score, most }) };
  return h(
    ".track",
    null,
    h(
      "svg.spiral",
      { viewBox: "-58 -58 116 116", ...label },
      h("circle.disc", { r: 57 }),
      h("g.squares", { "stroke-width": width }, squares),
      h("circle.start", { r: width * 0.45, cx: at(0)[0], cy: at(0)[1] }),
      stars,
      h(
        "g.marker",
        { vars: { x: `${x}px`, y: `${y}px` } },
        h("circle", { r: reach }),
        h("text", { "font-size": reach * 1.15, dy: "0.35em" }, score),
      ),
    ),
  );
}
