import type { RoomView } from "../generated/protocol.ts";

/** How many players are not sitting out. */
export function playersIn({ players }: RoomView) {
  return players.filter((one) => !one.out).length;
}

export function hasCompany(room: RoomView) {
  return playersIn(room) >= room.fewest_players;
}

export function isBetweenGames({ phase }: RoomView) {
  return phase === "lobby" || phase === "over";
}
