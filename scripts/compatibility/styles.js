// What a style sheet asks for that a target lacks, once esbuild has lowered what it can.
//
// A newer feature is allowed inside @supports, after a fallback for the same property, or if it
// is listed here as one that nobody misses.

import { generate, parse, walk } from "css-tree";
import { transformSync } from "esbuild";
import { lacking, mdn, TARGETS } from "./targets.js";

const NOT_MISSED = new Set([
  "-webkit-tap-highlight-color",
  ":backdrop",
  "@page",
  "accent-color",
  "appearance: auto",
  "color-scheme",
  "content-visibility",
  "field-sizing",
  "forced-color-adjust",
  "forced-colors",
  "hyphens",
  "overscroll-behavior",
  "page",
  "prefers-contrast",
  "print-color-adjust",
  "scroll-behavior",
  "scrollbar-color",
  "scrollbar-gutter",
  "scrollbar-width",
  "size",
  "text-underline-offset",
  "text-wrap",
]);

const { properties, selectors, types } = mdn.css;
const atRules = mdn.css["at-rules"];

const UNITS = [
  [/^cq/, types.length.container_query_length_units],
  [/^dv/, types.length.viewport_percentage_units_dynamic],
  [/^lv/, types.length.viewport_percentage_units_large],
  [/^sv/, types.length.viewport_percentage_units_small],
];

/** @returns {{what: string, where: string, missing: string[]}[]} */
export function checkStyles(source) {
  const target = TARGETS.map((one) => one.join(""));
  const { code } = transformSync(source, { loader: "css", target });
  const found = [];

  walk(parse(code, { parseCustomProperty: true }), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;

    const siblings = this.block?.children.toArray() ?? [];
    const declaration = node.type === "Declaration" ? node : this.declaration;
    if (declaration && isOptional(declaration, siblings)) return walk.skip;

    const [what, feature] = featureOf(node, declaration?.property) ?? [];
    const missing = NOT_MISSED.has(what) ? [] : lacking(feature, prefixesOf(declaration, siblings));
    if (missing.length) {
      found.push({ what, where: this.rule ? generate(this.rule.prelude) : "", missing });
    }
  });
  return found;
}

function featureOf(node, property) {
  switch (node.type) {
    case "Atrule":
      return [`@${node.name}`, atRules[node.name]];
    case "Feature":
      return [node.name, atRules.media[node.name]];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      if (node.name === "not" && node.children.first.children.size > 1) {
        return [":not(a, b)", selectors.not.selector_list];
      }
      return [`:${node.name}`, selectors[node.name]];
    case "Declaration":
      return [node.property, properties[node.property]];
    case "Identifier":
      return [`${property}: ${node.name}`, properties[property]?.[node.name]];
    case "Function":
      return [
        `${node.name}()`,
        types.color[node.name] ?? types.gradient[node.name] ?? types[node.name],
      ];
    case "Dimension":
      return [
        node.unit,
        UNITS.find(([unit]) => unit.test(node.unit))?.[1] ?? types.length[node.unit],
      ];
  }
}

function isOptional(declaration, siblings) {
  const { property } = declaration;
  const earlier = siblings.slice(0, siblings.indexOf(declaration));
  // A browser keeps any value with a variable in it, and so drops the fallback.
  const fallsBack = !/^--|var\(/.test(generate(declaration));
  return (
    NOT_MISSED.has(property) || (fallsBack && earlier.some((one) => one.property === property))
  );
}

function prefixesOf(declaration, siblings) {
  return ["-webkit-", "-moz-"].filter((prefix) =>
    siblings.some((one) => one.property === prefix + declaration?.property),
  );
}
