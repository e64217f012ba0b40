import { browserStorage } from "../lib/storage.js";

/** @typedef {{id: string, secret: string, title: string}} OwnDeck */

/** The decks that this browser has saved or opened with their secret. */
export function ownDecks() {
  return browserStorage.get("decks", /** @type {OwnDeck[]} */ ([]));
}
