// Players, each told apart by a character and a name.

import { MAX_PLAYERS } from "../generated/constants.ts";
import type { Person, Player } from "../generated/protocol.ts";
import { h } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import type { RoomState } from "../state/room-state.ts";
import { icon } from "./art.ts";

/** The drawings that make a character: an animal, and perhaps what it wears. */
export function layersOf(colour: string) {
  return colour.split("-").map((layer) => `player-${layer}`);
}

export function pawn(colour: string) {
  const layers = layersOf(colour).map((layer) => h("use", { href: `#art-${layer}` }));
  return h("svg.pawn", { "aria-hidden": true }, layers);
}

export function nameTag({ name, colour }: Person) {
  return h("span.name-tag", null, pawn(colour), h("bdi", { translate: "no" }, name));
}

/** A sentence in which a browser's page translator leaves the players' names as they are. */
export function keepNames({ people }: RoomState, sentence: string) {
  const names = people
    .map(({ name }) => name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"))
    .sort((one, other) => other.length - one.length);
  if (!names.length) return sentence;

  // Splitting gives the words before a name, the character before it, the name, and so on.
  const parts = sentence.split(new RegExp(`(^|\\P{L})(${names.join("|")})(?!\\p{L})`, "u"));
  const marked = parts.map((part, n) =>
    n % 3 === 2 ? h("span", { translate: "no" }, part) : part,
  );
  return h("span", null, marked);
}

/** A small sign with its meaning in words. */
export function badge(name: string, meaning: string) {
  return h("span.badge", { role: "img", "aria-label": meaning, title: meaning }, icon(name));
}

export function absence({ away, out }: Player) {
  if (away) return badge("away", t("status.away"));
  return out && badge("eye", t("status.out"));
}

export function playerStrip({ room }: RoomState, awaited: (string | null)[]) {
  // In a crowd, colours repeat and no name would be whole. The scene says who is awaited.
  if (room.players.length > MAX_PLAYERS) return null;

  const players = room.players.map((player) => {
    const voted = room.phase === "vote" && player.voted && badge("check", t("status.voted"));
    const state = awaited.includes(player.seat) ? "awaited" : !player.playing && "idle";
    const props = { key: player.seat, class: state, title: player.name };
    return h("li", props, nameTag(player), voted || absence(player));
  });
  const props = { class: players.length > 4 && "crowded", "aria-label": t("players") };
  return h("ul.strip", props, players);
}
