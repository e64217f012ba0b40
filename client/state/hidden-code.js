// A streamer can hide the room's code, which is then not in the address bar either.

import { tabStorage } from "../lib/storage.js";

const HIDDEN = "#hidden";

/** The code that this tab is hiding, if any. */
export function hiddenCode() {
  return location.hash === HIDDEN ? tabStorage.get("hidden", "") : "";
}

/** @param {string} code */
export function toggleHiddenCode(code) {
  tabStorage.set("hidden", code);
  history.replaceState(history.state, "", hiddenCode() ? code : `./${HIDDEN}`);
}
