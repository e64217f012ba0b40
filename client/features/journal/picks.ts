// What each child picked, gathered from the journal. It counts, and concludes nothing.

import type { Emotion, JournalGame, SituationView } from "../../generated/protocol.ts";

export interface ChildsPick {
  /** Null for a pass, or "I don't know". */
  emotion: Emotion | null;
  situation: SituationView;
  time: number;
}

/**
 * By name, since a child who leaves a seat and takes another is the same child.
 * @param games Oldest first.
 * @returns The latest first, both of the children and of their picks.
 */
export function picksByChild(games: JournalGame[]) {
  const all = games.flatMap(({ people, rounds, time }) =>
    rounds.flatMap(({ votes, passes, situation }) =>
      [...votes, ...passes.map((seat) => ({ seat, emotion: null }))].map(({ seat, emotion }) => {
        const name = people.find((one) => one.seat === seat)?.name ?? "";
        return { name, emotion, situation, time };
      }),
    ),
  );
  const children = groupBy(all.reverse(), ({ name }) => name.normalize().toLowerCase());
  return children.map(([, picks]) => ({ name: picks[0].name, picks }));
}

/** The commonest first, and passes last. */
export function byEmotion(picks: ChildsPick[]) {
  const groups = groupBy(picks, ({ emotion }) => emotion);
  return groups.sort(([a, some], [b, more]) => +!a - +!b || more.length - some.length);
}

/** By the start of their Monday, in seconds since the epoch. Undated games are under 0. */
export function byWeek(picks: ChildsPick[]) {
  return groupBy(picks, ({ time }) => {
    const day = new Date(time * 1000);
    day.setDate(day.getDate() - ((day.getDay() + 6) % 7));
    return time && day.setHours(0, 0, 0, 0) / 1000;
  });
}

function groupBy<Item, Key>(items: Item[], keyOf: (item: Item) => Key) {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)?.push(item);
  }
  return [...groups];
}
