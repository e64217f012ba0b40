// The device's own voices. Others send the text to their maker, and so are never used.

import { language } from "./i18n.ts";
import { browserStorage } from "./storage.ts";

// No browser tells a voice's quality, so it is read from its name or its id.
const ROBOTIC =
  /espeak|eloquence|speech\.synthesis\.voice|^(Eddy|Flo|Grandma|Grandpa|Jacques|Reed|Rocko|Sandy|Shelley)\b/i;
const FINE = /premium|enhanced|natural/i;
/** Apple's usual voice for American English. Outside Safari, its joke voices look like any other. */
const USUAL = /^Samantha/;

/** A browser can speak and yet list no voice. That is known only once it has spoken. */
let hasSpoken = false;

/** @param lang A language tag, or "und" for the screen's. */
export function hasVoice(lang: string) {
  return fittingVoices(lang).length > 0 || (hasSpoken && !allVoices().length);
}

/** Say this after whatever is being said. */
export function say({ text, lang }: { text: string; lang: string }) {
  const voice = voiceFor(lang);
  if (!globalThis.speechSynthesis || (allVoices().length && !voice)) return;

  const speech = new SpeechSynthesisUtterance(text);
  // Android goes by the language alone, and only as its own list spells it.
  speech.lang = voice?.lang ?? (lang === "und" ? language : lang);
  speech.voice = voice ?? null;
  speech.onstart = () => {
    hasSpoken ||= text !== "";
  };
  speechSynthesis.speak(speech);
  // Some browsers would go on reading over the next page.
  addEventListener("pagehide", hush);
}

/** The one that was chosen on this device, or else the best. */
export function voiceFor(lang: string): SpeechSynthesisVoice | undefined {
  const voices = fittingVoices(lang);
  const chosen = browserStorage.get(`voice.${readTag(lang).base}`, "");
  return voices.find((one) => voiceId(one) === chosen) ?? voices[0];
}

export function chooseVoice(lang: string, id: string) {
  browserStorage.set(`voice.${readTag(lang).base}`, id);
}

export function voiceId(voice: SpeechSynthesisVoice) {
  return `${voice.name} (${voice.lang})`;
}

export function hush() {
  globalThis.speechSynthesis?.cancel();
}

/** @param listener Voices load late, and only once they have been asked for. */
export function onVoices(listener: () => void) {
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", listener);
}

function allVoices() {
  return globalThis.speechSynthesis?.getVoices() ?? [];
}

/** The best comes first. */
export function fittingVoices(lang: string) {
  const { base } = readTag(lang);
  const regions = [lang, ...navigator.languages, new Intl.Locale(base).maximize().baseName]
    .map(readTag)
    .filter((one) => one.base === base && one.region)
    .map((one) => one.region);

  const penalties = ({ name, voiceURI, lang, default: isDefault }: SpeechSynthesisVoice) => [
    Number(ROBOTIC.test(name) || ROBOTIC.test(voiceURI)),
    [...regions, readTag(lang).region].indexOf(readTag(lang).region),
    Number(!FINE.test(name + voiceURI)),
    Number(!isDefault),
    Number(!USUAL.test(name)),
  ];
  return allVoices()
    .filter((one) => one.localService && readTag(one.lang).base === base)
    .map((voice) => ({ voice, penalties: penalties(voice) }))
    .sort((a, b) => a.penalties.map((penalty, at) => penalty - b.penalties[at]).find(Boolean) ?? 0)
    .map((one) => one.voice);
}

/** Android writes `fr_CA`, and Firefox there `spa-ES-f000`. */
function readTag(tag: string) {
  const [first, ...rest] = (tag === "und" ? language : tag).split(/[-_]/);
  const base = /^[a-z]{2,3}$/i.test(first) ? new Intl.Locale(first).baseName : "und";
  return { base, region: rest.find((part) => part.length < 4)?.toUpperCase() };
}
