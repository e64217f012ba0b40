// Every text that people read comes from locales/*/screens, one file at a time as it is needed.

import type { RoomView } from "../generated/protocol.ts";
import { deckLanguages, screenLanguage } from "./languages.ts";
import { staticUrl } from "./static-files.ts";
import { browserStorage } from "./storage.ts";

/** Each language's own name for itself, by tag. */
export const LANGUAGES: Record<string, string> = JSON.parse(
  document.getElementById("languages")?.textContent ?? "{}",
);

const RIGHT_TO_LEFT = /[\p{Bidi_Control}\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/u;

/** The files that the page needs so far. The build fills their gaps with English. */
const needed = new Set(["main"]);
const downloads = new Map<string, Promise<object>>();
/** The texts of each language that has been read. */
// biome-ignore lint/suspicious/noExplicitAny: a text, a list or plural forms, according to its key
const catalogues: Record<string, Record<string, any>> = {};

/** The variants of a text that an audience reads in its place, the first that the language has. */
const VARIANTS: Record<string, string[]> = {
  children: [".child", ".informal"],
  class: [".informal"],
};

let suffixes: string[] = [];

export let language = screenLanguage(
  [browserStorage.get("language", ""), ...navigator.languages],
  Object.keys(LANGUAGES),
);
document.documentElement.lang = language;

/** @param name A feature's, or "main". */
export async function loadTexts(name: string) {
  needed.add(name);
  await completeCatalogue(language);
}

export async function chooseLanguage(tag: string) {
  await completeCatalogue(tag);
  language = tag;
  document.documentElement.lang = tag;
  browserStorage.set("language", tag);
}

/** The `lang` to give the server, for situations. */
export function situationLanguages() {
  return deckLanguages(navigator.languages, language, browserStorage.get("language", "") !== "");
}

async function completeCatalogue(tag: string) {
  let files: unknown[] = [];
  // Another feature may start to load meanwhile.
  while (files.length < needed.size) {
    files = await Promise.all([...needed].map((name) => downloadOnce(`texts/${tag}/${name}.json`)));
  }
  catalogues[tag] = Object.assign({}, ...files);
}

async function downloadOnce(path: string) {
  const fetchJson = async () => {
    const response = await fetch(staticUrl(path));
    if (!response.ok) throw new Error(`${path} did not load: ${response.status}`);
    return response.json();
  };
  if (!downloads.has(path)) downloads.set(path, fetchJson());
  try {
    return await downloads.get(path);
  } catch (error) {
    downloads.delete(path);
    throw error;
  }
}

/** From now on, use the words that suit this audience, and its pace. */
export function addressAudience(audience: RoomView["audience"], pace?: RoomView["pace"]) {
  suffixes = [
    ...((audience && VARIANTS[audience]) || []),
    ...(pace === "daily" ? [".by_day"] : []),
  ];
}

function lookUp(key: string) {
  const catalogue = catalogues[language] ?? {};
  const text = [...suffixes, ""].map((suffix) => catalogue[key + suffix]).find(Boolean);
  if (text === undefined) console.error(`No language has the text ${key}.`);
  return text;
}

/** A text with its {blanks} filled. A `count` picks among the forms "one", "other" and so on. */
export function t(key: string, values: Record<string, string | number> = {}): string {
  let text = lookUp(key) ?? "";
  if (typeof text === "object") {
    text = text[new Intl.PluralRules(language).select(Number(values.count))] ?? text.other;
  }
  return String(text).replace(/\{(\w+)\}/g, (_, name) => isolated(String(values[name] ?? "")));
}

export function variants(key: string): string[] {
  return lookUp(key) ?? [];
}

export function hasText(key: string) {
  return catalogues[language]?.[key] !== undefined;
}

/** @param code One of the server's error codes. */
export function errorText(code: string) {
  return t(hasText(`error.${code}`) ? `error.${code}` : "error.internal");
}

/** It takes a while, so don't ask at each drawing. */
export function timeZone() {
  return Intl.DateTimeFormat().resolvedOptions().timeZone;
}

export function formatList(items: string[]) {
  return new Intl.ListFormat(language).format(items.map(isolated));
}

/** Keep a name's writing direction from spilling into the sentence around it. */
export function isolated(text: string) {
  if (!RIGHT_TO_LEFT.test(text)) return text;
  return `\u2068${text.replace(/[\u2066-\u2069]/g, "")}\u2069`;
}
