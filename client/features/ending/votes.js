/** @import {PastRound} from "../../generated/protocol" */

/**
 * @param {PastRound} round
 * @returns {[string, string[]][]} Each emotion with the seats that picked it, the commonest first.
 */
export function votesByEmotion({ votes }) {
  /** @type {Map<string, string[]>} */
  const seats = new Map();
  for (const { emotion, seat } of votes) seats.set(emotion, [...(seats.get(emotion) ?? []), seat]);
  return [...seats].sort((a, b) => b[1].length - a[1].length);
}
