// The spiral track, its marker and its star bands.

/** @import {RoomState} from "../state/room-state.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { icon } from "./art.js";

const RADIUS = 47;

/**
 * The score, without the point of a card that has not turned yet.
 * @param {RoomState} state
 */
export function shownScore({ room, moment }) {
  if (moment === "beat" && room.group) return room.score - (room.group.tally?.points ?? 0);

  const last = room.guesses.at(-1);
  return room.score - Number(moment === "beat" && !!last && last.guess === last.vote);
}

/** @param {RoomState} state */
export function track(state) {
  const { bands, group } = state.room;
  // A group can score hundreds of points, which are too many for squares.
  if (!bands[3] || group) return h(".track", null, icon("back", "spiral.idle"));

  const score = shownScore(state);
  const bandOf = (/** @type {number} */ square) => bands.findIndex((top) => square <= top);
  const { width, at } = spiral(bands[3]);
  const size = Math.min(width * 0.62, 9);

  const squares = Array.from({ length: bands[3] }, (_, index) => {
    const square = index + 1;
    const points = [-0.45, -0.3, -0.15, 0, 0.15, 0.3, 0.45].map((along) => at(square + along));
    const state = `band-${bandOf(square)} ${square <= score ? "passed" : ""}`;
    return h("polyline", { class: state, points: points.join(" ") });
  });
  const stars = [...new Set(bands.slice(0, 3))].map((top) => {
    const [x, y] = at(top + 1).map((value) => value - size / 2);
    return h("use.milestone", { href: "#art-star", x, y, width: size, height: size });
  });

  const [x, y] = at(score);
  const reach = Math.max(width * 0.55, 7.5);
  const label = { role: "img", "aria-label": t("track", { score, most: bands[3] }) };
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
    h(
      "ol.bands",
      null,
      bands.map((top, band) =>
        legend(band, band ? bands[band - 1] + 1 : 0, top, band === bandOf(score)),
      ),
    ),
  );
}

/**
 * @param {number} band
 * @param {number} from
 * @param {number} to
 * @param {boolean} reached
 */
function legend(band, from, to, reached) {
  const stars = Array.from({ length: band + 1 }, () => icon("star"));
  return h(
    "li",
    { class: `band-${band}`, "aria-current": reached },
    h("span", { role: "img", "aria-label": t("stars", { count: band + 1 }) }, stars),
    h("span.range", null, from < to ? `${from}–${to}` : from === to ? to : "–"),
  );
}

/**
 * Squares of equal length from the centre outwards. More squares take more turns.
 * @param {number} squares
 */
export function spiral(squares) {
  const turns = Math.max(1.7, 0.44 * Math.sqrt(squares));
  const pitch = RADIUS / (turns + 0.25);
  const [first, last] = [0.25, turns + 0.25];

  /** @param {number} square */
  const at = (square) => {
    // The length of such a spiral grows with the square of its turns.
    const turn = Math.sqrt(first ** 2 + (square / squares) * (last ** 2 - first ** 2));
    const angle = 2 * Math.PI * (turn - last - 0.25);
    return [Math.cos(angle), Math.sin(angle)].map(
      (side) => Math.round(side * pitch * turn * 10) / 10,
    );
  };
  return { width: pitch * 0.74, at };
}
