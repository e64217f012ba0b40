// The editor's links. When it was opened from a room's settings, they all lead back to that room.

import { info } from "../../connection/api.ts";
import { pageAddress } from "../../lib/pages.ts";
import { returnAddress } from "../../state/hidden-code.ts";

type Key = { id: string; secret: string };

const room = new URLSearchParams(location.search).get("room") ?? "";

/** Empty unless the editor was opened from a room. */
export const roomAddress = returnAddress(room);

/** @param deck None for a new one. */
export function editorAddress(deck?: Key) {
  const query = roomAddress && `?${new URLSearchParams({ room })}`;
  return `decks${query}${deck?.id ? `#${deck.id}.${deck.secret}` : ""}`;
}

/** Put a deck in the address bar, without loading it. */
export function setAddress(deck?: Key) {
  history.replaceState(null, "", pageAddress(editorAddress(deck)));
}

export function playAddress(id: string) {
  return returnAddress(room, id) || `./?deck=${id}`;
}

export function linksToShare({ id, secret }: Key) {
  return { play: `${info.url}?deck=${id}`, edit: `${info.url}decks#${id}.${secret}` };
}

/** The deck that a text leads to, if it holds a secret link. */
export function keyIn(text: string) {
  const [, id, secret] = text.match(/\/decks(?:\?\S*)?#([0-9a-f]{16})\.([\w-]+)/) ?? [];
  return id ? { id, secret } : null;
}
