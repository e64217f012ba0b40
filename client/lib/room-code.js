/**
 * The code in what was typed or pasted, a whole link included.
 * @param {string} typed
 */
export function readCode(typed) {
  const last = typed.split("/").at(-1) ?? "";
  return last
    .replace(/%20|[\s\-\u2010-\u2015]/g, "")
    .toUpperCase()
    .match(/^[BCDFGHJ-NP-TV-XZ]{6}$/)?.[0];
}
