import { t } from "../lib/i18n.js";

/** @param {{id: string, title: string}} deck */
export function deckName({ id, title }) {
  return title || t(id === "builtin" ? "deck.builtin" : "deck.untitled");
}
