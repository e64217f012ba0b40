// What the modes that are played in turns share: a swap, a choice, a vote, reveals and a recap.

import type { Phase } from "../../generated/protocol.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import type { Scene } from "../../ui/frame.ts";
import { chooseScene } from "./choose.ts";
import { recapScene } from "./recap.ts";
import { revealScene } from "./reveal.ts";
import { stakes } from "./stakes.ts";
import { swapScene } from "./swap.ts";
import { voteScene } from "./vote.ts";

type Draw = (state: RoomState, actions: Actions) => Scene;

/** @param own The mode's scenes, for phases that it adds or draws differently. */
export function inTurns(own: Partial<Record<Phase, Draw>>): Draw {
  const scenes = { swap: swapScene, choose: chooseScene, vote: voteScene, ...own };
  return (state, actions) => {
    const draw = state.revealing ? revealScene : (scenes[state.room.phase] ?? recapScene);
    const scene = draw(state, actions);
    const hasRoom = !["choose", "vote", "voted"].includes(scene.name);
    return { ...scene, layout: "centred", hint: scene.hint || (hasRoom && stakes(state)) };
  };
}
