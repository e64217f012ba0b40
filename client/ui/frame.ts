// What every scene of a room is set in: the bar, the players, the actions and the banners.

import { type Child, h } from "../lib/dom.ts";
import type { Actions } from "../state/actions.ts";
import type { RoomState } from "../state/room-state.ts";
import { banners } from "./banners.ts";
import { bar, emptyBar } from "./bar.ts";
import { keepNames, playerStrip } from "./players.ts";
import { redraw } from "./screen/redraw.ts";
import { waitingNotes } from "./waiting.ts";

export interface Scene {
  /** Its CSS class, and what tells one screen from the next. */
  name: string;
  /** Tells two screens of one name apart, such as two questions in a row. */
  key?: string;
  /** What to do now, or who is awaited. */
  title: string;
  /** What a screen reader says, if more than the title. */
  say?: string;
  /** What the voice says in a children's room. */
  aloud?: string | false;
  hint?: string | false;
  /** It looks back, so nothing of the round in play is shown around it. */
  past?: boolean;
  /** It is this device's turn. */
  yours?: boolean;
  /** Seats. */
  awaited?: (string | null)[];
  /** It has no strip of players, and shows the room's code itself. */
  bare?: boolean;
  /** On a wide screen it is one column, and not two: as large as can be, or as on a phone. */
  layout?: "centred" | "narrow";
  /** Everyone sees this screen, even if its device is not just watching. */
  tv?: boolean;
  stage?: Child;
  stageClass?: string | false;
  /** The board, or what takes its place. */
  aside?: Child;
  actions?: Child;
  /** Runs while scenes ask for one, and starts again when its key changes. */
  timer?: { ms: number; onTime: () => void; key?: unknown } | false;
}

export function frame(state: RoomState, actions: Actions, scene: Scene) {
  const inGame = !scene.past && !["join", "lobby", "over"].includes(scene.name);
  const classes = [
    `at-${scene.name}`,
    inGame && "in-game",
    scene.yours && "yours",
    scene.layout,
    inGame && state.room.situation && "with-situation",
    (scene.tv ?? state.watching) && "tv",
    state.forChildren && "for-children",
  ];
  return h(
    ".room",
    { class: classes, onclick: state.watching && redraw },
    bar(state, actions, inGame, !scene.bare && scene.name !== "lobby"),
    h(
      "main",
      { key: keyOf(state, scene) },
      h(
        ".stage",
        { class: scene.stageClass },
        h("h1", { tabindex: -1 }, keepNames(state, scene.title)),
        scene.hint && h("p.hint", null, keepNames(state, scene.hint)),
        scene.name !== "join" && !scene.past && waitingNotes(state, actions, scene),
        scene.stage,
      ),
      inGame && !scene.bare && playerStrip(state, scene.awaited ?? []),
      scene.aside,
      h(".actions", null, scene.actions),
    ),
    banners(state, actions),
  );
}

/**
 * The frame of a scene that is drawn before the first view. `frame` then takes over its elements,
 * so a field keeps its focus and its keyboard.
 */
export function earlyFrame(state: RoomState, scene: Scene) {
  const stage = [
    h("h1", { tabindex: -1 }, scene.title),
    h("p.hint", null, scene.hint),
    scene.stage,
  ];
  return h(
    ".room",
    { class: `at-${scene.name}` },
    emptyBar(),
    h("main", { key: keyOf(state, scene) }, h(".stage", null, stage)),
  );
}

function keyOf({ local }: RoomState, scene: Scene) {
  return `${scene.name} ${scene.key} ${local.holder} ${local.target}`;
}
