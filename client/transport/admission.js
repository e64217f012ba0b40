// The token with which this browser is one device of a room.

import { browserStorage } from "../lib/storage.js";
import { call } from "./api.js";

/**
 * Make a room, of which this browser is the owner. Throws an `ApiError`.
 * @param {object} wish The body of `POST /api/rooms`.
 * @returns {Promise<string>} Its code.
 */
export async function makeRoom(wish) {
  const { code, token, owner_key } = await call("POST", "api/rooms", wish);
  browserStorage.set(`token.${code}`, token);
  browserStorage.set(`owner.${code}`, owner_key);
  return code;
}

/**
 * The key in the owner's link, if this browser has it.
 * @param {string} code
 */
export function ownerKey(code) {
  return browserStorage.get(`owner.${code}`, "");
}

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
