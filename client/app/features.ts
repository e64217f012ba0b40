// Which feature draws a room just now.

import * as lobbyFeature from "../features/lobby/index.ts";
import type { Child } from "../lib/dom.ts";
import { loadTexts } from "../lib/i18n.ts";
import type { Actions } from "../state/actions.ts";
import { earlierResult, isLoadingMissed, unseenReveal } from "../state/catching-up.ts";
import { journalOf } from "../state/journal.ts";
import type { Mode, ModeName } from "../state/mode.ts";
import { MODE_NAMES, MODES } from "../state/modes.ts";
import { returned } from "../state/returned.ts";
import type { RoomState } from "../state/room-state.ts";
import type { Scene } from "../ui/frame.ts";
import { type LazyFeature, lazyFeature } from "./loading.ts";

interface RoomFeature {
  scene(state: RoomState, actions: Actions): Scene;
  /** A mode's own controls, which head the menu. */
  menu?(state: RoomState, actions: Actions): Child;
  /** What a mode's page does by itself, whichever feature draws it. */
  effects?(state: RoomState, actions: Actions): void;
}

// Everyone starts here, so it comes with the page.
const lobby = { module: lobbyFeature, failed: false, load: async () => lobbyFeature };
const ending = lazyFeature("ending", () => withFindings(import("../features/ending/index.ts")));
const journal = lazyFeature("journal", () => withFindings(import("../features/journal/index.ts")));
const returnedFeature = lazyFeature("returned", () => import("../features/returned/index.ts"));

const ofModes = Object.fromEntries(
  MODE_NAMES.map((name) => {
    const { load, buildsOn } = MODES[name];
    return [name, lazyFeature<RoomFeature>(name, load, buildsOn)];
  }),
);

export function featureOf(state: RoomState) {
  const { room, you, watching } = state;
  if (journalOf(state)) return journal;
  if (!you.seats.length && !watching) return featureFor(room.playing, "join");

  const unseen = unseenReveal(state);
  if (isLoadingMissed(state)) return ending;
  if (unseen) return ofModes[unseen.game.mode];
  if (returned(state)) return returnedFeature;

  const result = earlierResult(state) ?? room.ending;
  if (result && room.pace === "daily" && MODES[result.mode].hasDailyPace) {
    return ofModes[result.mode];
  }
  if (earlierResult(state)) return ending;

  const part = room.phase === "lobby" || room.phase === "over" ? room.phase : "play";
  return featureFor(room.playing, part);
}

/** The feature on screen, and those that are about to be, so that no step waits for a download. */
export function featuresToLoad(state: RoomState) {
  const { mode, playing, round, rounds } = state.room;
  const last = round >= rounds ? [featureFor(playing, "over")] : [];
  return [featureOf(state), ofModes[playing], ofModes[mode], ...last];
}

/** Modes share the names of their scenes, so only one of them may style the page at a time. */
export function styleForMode(state: RoomState, onScreen: LazyFeature<RoomFeature>) {
  const all = Object.values(ofModes);
  const current = all.includes(onScreen) ? onScreen : ofModes[state.room.playing];
  for (const one of all) {
    if (one.style) one.style.disabled = one !== current;
  }
}

export function runEffects(state: RoomState, actions: Actions) {
  ofModes[state.room.playing].module?.effects?.(state, actions);
}

async function withFindings<Module>(script: Promise<Module>) {
  const [module] = await Promise.all([script, loadTexts("findings")]);
  return module;
}

export function menuOfMode(state: RoomState, actions: Actions) {
  return ofModes[state.room.playing].module?.menu?.(state, actions);
}

function featureFor(name: ModeName, part: Mode["ownScenes"][number]): LazyFeature<RoomFeature> {
  const { ownScenes }: Mode = MODES[name];
  if (ownScenes.includes(part)) return ofModes[name];
  return part === "over" ? ending : lobby;
}
