// The browsers of package.json's "browserslist", and what MDN's data says that they lack.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

export const mdn = createRequire(import.meta.url)("@mdn/browser-compat-data");

const { browserslist } = JSON.parse(readFileSync("package.json", "utf8"));

/** As in `["chrome", "85"]`. */
export const TARGETS = browserslist.map((line) => line.split(" >= "));

/**
 * The oldest targets that lack this entry of MDN's data, as in `["safari 15"]`.
 * @param {string[]} [prefixes] Those under which the code also asks for it.
 */
export function lacking(feature, prefixes = []) {
  const support = feature?.__compat?.support;
  if (!support) return [];

  return TARGETS.filter(
    ([browser, version]) =>
      ![support[browser] ?? []].flat().some((entry) => covers(entry, Number(version), prefixes)),
  ).map((target) => target.join(" "));
}

function covers(entry, version, prefixes) {
  if (entry.flags || entry.alternative_name) return false;
  if (entry.prefix && !prefixes.includes(entry.prefix)) return false;
  return number(entry.version_added) <= version && !(number(entry.version_removed) <= version);
}

/** MDN writes "≤37" for an old version that it can't tell, and `false` for never. */
function number(version) {
  return Number.parseFloat(String(version).replace("≤", ""));
}
