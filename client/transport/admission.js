// The token with which this browser is one device of a room.

import { browserStorage } from "../lib/storage.js";
import { call } from "./api.js";

/**
 * The token that is kept, or else a new one. Throws an `ApiError`.
 * @param {string} code
 * @returns {Promise<string>}
 */
export async function admit(code) {
  const kept = () => browserStorage.get(`token.${code}`, history.state?.[code]);
  const granted = kept() || (await call("POST", `api/rooms/${code}/devices`, {})).token;
  // Another tab may have come in meanwhile, and a browser is one device.
  const token = kept() || granted;

  // Where storage is blocked, the tab's history still survives a reload.
  if (!browserStorage.set(`token.${code}`, token)) history.replaceState({ [code]: token }, "");
  browserStorage.set("room", code);
  return token;
}

/**
 * @param {string} code
 * @param {string} token
 */
export function forgetToken(code, token) {
  // Another tab may be back in already, with a new token.
  if (browserStorage.get(`token.${code}`, "") !== token) return;
  history.replaceState(null, "");
  browserStorage.set(`token.${code}`, null);
  if (browserStorage.get("room", "") === code) browserStorage.set("room", null);
}
