// What there is to say of a round's counts. An emotion that one person felt is never named.

import type { Counts, Tally } from "../../generated/protocol.ts";
import { sum } from "../../lib/sum.ts";

const MOST_NAMED = 2;
const LARGE_MINORITY = 0.2;

/** The lists hold slots. */
interface Gap {
  /** A surprise is a miss with no one expectation to name. With a tie, guesses can be partly right. */
  kind: "spread" | "unguessed" | "match" | "partly" | "miss" | "surprise";
  /** The most felt, unless feelings were spread. */
  felt: number[];
  /** The most expected, in a miss. */
  expected: number[];
  /** What a large minority felt, in a match. */
  also: number[];
}

export function gapOf({ votes, guesses }: Counts): Gap {
  const [felt, expected] = [leading(votes), leading(guesses)];
  const gap = { felt, expected: [], also: [] };
  if (!felt.length) return { ...gap, kind: "spread" };
  if (!sum(guesses)) return { ...gap, kind: "unguessed" };

  const mostExpected = highest(guesses);
  if (mostExpected.some((slot) => felt.includes(slot))) {
    if (`${mostExpected}` !== `${felt}`) return { ...gap, kind: "partly" };

    const rest = votes.map((count, slot) => (felt.includes(slot) ? 0 : count));
    const least = Math.max(LARGE_MINORITY * sum(votes), 2);
    const also = leading(rest).filter((slot) => votes[slot] >= least);
    return { ...gap, kind: "match", also };
  }

  const nameable = expected.length > 0 && expected.every((slot) => votes[slot] !== 1);
  return nameable ? { ...gap, kind: "miss", expected } : { ...gap, kind: "surprise" };
}

/** What each half felt, beside what was expected of it. With no halves, the whole group's. */
export function comparisons({ votes, guesses, halves = [] }: Tally): Counts[] {
  if (!halves.length) return [{ votes, guesses }];
  return halves.map((half, index) => ({ votes: half.votes, guesses: halves[1 - index].guesses }));
}

/** The slots with the highest count, if they stand out. */
export function leading(counts: number[]) {
  const slots = highest(counts);
  // A vote on its own was counted by hand, and is no secret.
  const standsOut = counts[slots[0]] > 1 || sum(counts) === 1;
  return standsOut && slots.length <= MOST_NAMED ? slots : [];
}

function highest(counts: number[]) {
  return [...counts.keys()].filter((slot) => counts[slot] === Math.max(...counts));
}
