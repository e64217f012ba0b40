// The journal as this page has it. It is read afresh each time that it is opened, a page at a time.

import { errorCode } from "../connection/errors.ts";
import type { Journal } from "../generated/protocol.ts";
import type { RoomState } from "./room-state.ts";

export interface OpenJournal {
  /** All the pages so far, as one. */
  read: Journal | null;
  loading: boolean;
  /** Why the last page didn't come. */
  error: string;
}

const newJournalState = () => ({ journal: null as OpenJournal | null });

/** Null while it is closed. */
export function journalOf(state: RoomState) {
  return state.pageState(newJournalState).journal;
}

/** It is open at once, and has its latest games or an error when this settles. */
export function openJournal(state: RoomState) {
  const journal = { read: null, loading: false, error: "" };
  state.pageState(newJournalState).journal = journal;
  return readEarlier(state, journal);
}

export async function readEarlier(state: RoomState, journal: OpenJournal) {
  if (journal.loading) return;
  Object.assign(journal, { loading: true, error: "" });
  try {
    journal.read = await withEarlierPage(state, journal.read);
  } catch (error) {
    journal.error = errorCode(error);
  }
  journal.loading = false;
}

export async function withEarlierPage({ connection }: RoomState, read: Journal | null) {
  const page = await connection.journal(read?.games[0]?.number);
  // A page of damaged games gives no number to go on from.
  const more = page.more && page.games.length > 0;
  return { ...page, more, games: [...page.games, ...(read?.games ?? [])] };
}

export function closeJournal(state: RoomState) {
  state.pageState(newJournalState).journal = null;
}
