// Soft cues, made on the spot, and the situation read aloud.

/** @import {RoomState} from "../state/room-state.js" */
import { language } from "../lib/i18n.js";

/** Notes, in semitones from the A above middle C. A miss rises too: it is a question. */
const CUES = {
  tick: [7],
  turn: [-2, 3],
  beat: [-14, -14, -14],
  match: [3, 7, 10, 15],
  surprise: [-2, -4, 5],
  ending: [-2, 3, 7, 10, 7, 15],
};
const NOTE_SECONDS = 0.13;

/** @type {AudioContext | undefined} */
let audio;

/**
 * @param {RoomState} state
 * @param {keyof typeof CUES} cue
 */
export function chime(state, cue) {
  if (!state.soundOn || state.soundNeedsTap) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
  // The list of voices is empty until it has been asked for once.
  globalThis.speechSynthesis?.getVoices();

  for (const [index, semitones] of CUES[cue].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { frequency: 440 * 2 ** (semitones / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.12, start + 0.015);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.7);

    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + 0.7);
  }
}

/**
 * @param {RoomState} state
 * @param {{text: string, lang: string}} situation
 */
export function speak(state, situation) {
  if (!state.soundOn || state.soundNeedsTap || !globalThis.speechSynthesis) return;

  const speech = new SpeechSynthesisUtterance(situation.text);
  speech.lang = situation.lang === "und" ? language : situation.lang;
  // Some voices send the text to their maker, so only one on the device will do.
  const voices = speechSynthesis.getVoices();
  const fitting = voices.filter((one) => one.localService && one.lang.startsWith(speech.lang));
  if (voices.length && !fitting.length) return;
  speech.voice = fitting.find((one) => one.default) ?? fitting[0] ?? null;

  speechSynthesis.cancel();
  speechSynthesis.speak(speech);
}
