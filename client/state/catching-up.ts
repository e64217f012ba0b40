// What this device has yet to show before the room's present: the reveals of a quick game, and the
// result of a game that a rematch has replaced.

import { errorCode } from "../connection/errors.ts";
import type { PastRound, View } from "../generated/protocol.ts";
import { language } from "../lib/i18n.ts";
import { browserStorage } from "../lib/storage.ts";
import { type Result, resultFromJournal, resultOf } from "./games.ts";
import { MODES } from "./modes.ts";
import type { RoomState } from "./room-state.ts";

/** It is kept from one visit to the next. */
interface Bookmark {
  game: number;
  /** The last whose reveal has been seen. */
  round: number;
  /** That game has more to show: a reveal, or its result. */
  more: boolean;
}

const JOURNAL_TRIES = 3;

const newBacklog = (): { earlier: Result | null; loading: boolean; failures: number } => ({
  earlier: null,
  loading: false,
  failures: 0,
});

/** Revealed rounds by their number, since a view has only the latest. */
const newRounds = () => ({ of: "", known: new Map<number, PastRound>() });

/** The result of a game before the room's present one, until its reader leaves it. */
export function earlierResult(state: RoomState) {
  return state.pageState(newBacklog).earlier;
}

export function isLoadingMissed(state: RoomState) {
  return state.pageState(newBacklog).loading;
}

/**
 * The oldest reveal that this device has not shown, and how many come after it.
 * Its round is missing until it has been fetched.
 */
export function unseenReveal(state: RoomState) {
  const [game, mark] = [gameOnScreen(state), bookmark(state)];
  if (!MODES[game.mode].revealsLater || mark?.game !== game.number) return null;

  const number = mark.round + 1;
  const round = game.rounds.find((one) => one.number === number) ?? knownRounds(state).get(number);
  return number <= game.played ? { game, number, round, after: game.played - number } : null;
}

/** @param rounds Of the room's present game. */
export function remember(state: RoomState, rounds: PastRound[]) {
  for (const round of rounds) knownRounds(state).set(round.number, round);
}

/** They are forgotten when they would now be shown otherwise. */
function knownRounds(state: RoomState) {
  const kept = state.pageState(newRounds);
  const of = [state.room.game, state.room.tones, language].join();
  if (kept.of !== of) Object.assign(kept, newRounds(), { of });
  return kept.known;
}

/** @param round The reveals up to this one need not be shown again. */
export function markSeen(state: RoomState, round: number) {
  const { number, mode, played, over } = gameOnScreen(state);
  const { revealsLater, gathersAnew } = MODES[mode];
  // A result that a rematch has replaced is seen only once its reader leaves it.
  const resultShows = over && !earlierResult(state) && !document.hidden;
  const more = !gathersAnew && (!resultShows || (revealsLater && round < played));
  browserStorage.set(`seen.${state.code}`, { game: number, round, more });
}

export function leaveEarlierGame(state: RoomState) {
  Object.assign(state.pageState(newBacklog), newBacklog());
  markSeen(state, 0);
}

/**
 * Call it with each view that comes on screen.
 * @param onLoad Of a game from the journal.
 */
export function catchUp(state: RoomState, before: View | null, onLoad: () => void) {
  const { room, you, view } = state;
  const [backlog, mark] = [state.pageState(newBacklog), bookmark(state)];
  remember(state, room.past);

  const askedForIt = view.ack || state.pending("start").length > 0;
  const replaced = before && before.room.game !== room.game && resultOf(before.room);
  // A lobby follows a game when its journal is cleared, or when a new group gathers.
  if (replaced && you.seats.length > 0 && !askedForIt && room.phase !== "lobby") {
    backlog.earlier ??= replaced;
    if (mark?.game === backlog.earlier.number) markSeen(state, mark.round);
  }
  if (backlog.earlier || backlog.loading) return;

  const hadSeat = (before ?? view).you.seats.length > 0;
  if (!mark || !(hadSeat || (state.watching && before))) {
    arrive(state);
  } else if (mark.game === room.game) {
    markSeen(state, Math.min(mark.round, gameOnScreen(state).played));
  } else if (mark.more && mark.game < room.game && you.seats.length > 0 && !replaced) {
    loadMissed(state, mark.game).then(onLoad);
  } else {
    leaveEarlierGame(state);
  }
}

/**
 * A newcomer has missed nothing. Someone who moves to another device may have missed one reveal.
 */
function arrive(state: RoomState) {
  const { rounds, played } = gameOnScreen(state);
  const tookPart = rounds.at(-1)?.votes.some(({ seat }) => state.holds(seat));
  markSeen(state, played - (tookPart ? 1 : 0));
}

/** If this fails, the next view tries again. */
async function loadMissed(state: RoomState, number: number) {
  const backlog = state.pageState(newBacklog);
  backlog.loading = true;
  try {
    const game = await state.connection.pastGame(number);
    if (game) backlog.earlier = resultFromJournal(game);
    else leaveEarlierGame(state);
  } catch (error) {
    backlog.failures += 1;
    const hopeless = errorCode(error) === "not_allowed" || backlog.failures >= JOURNAL_TRIES;
    if (hopeless) leaveEarlierGame(state);
  }
  backlog.loading = false;
}

function bookmark({ code }: RoomState): Bookmark | null {
  return browserStorage.get(`seen.${code}`, null);
}

function gameOnScreen(state: RoomState) {
  const { game, playing: mode, past, rounds_played: played } = state.room;
  const result = earlierResult(state) ?? resultOf(state.room);
  if (result) return { ...result, played: result.rounds.length, over: true };
  return { number: game, mode, rounds: past, played, people: state.people, over: false };
}
