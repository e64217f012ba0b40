// Spotlight: everyone guesses one player's vote, asks them a question, and guesses again.

// With all of a round imported, the modes that build on it share one download.
import "../round/index.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import type { Scene } from "../../ui/frame.ts";
import { askScene } from "./ask.ts";
import { offerScene } from "./offer.ts";
import { pickScene } from "./pick.ts";
import { revealScene } from "./reveal.ts";

export function scene(state: RoomState, actions: Actions): Scene {
  switch (state.room.phase) {
    case "choose":
      return offerScene(state, actions);
    case "vote":
      return { ...pickScene(state, actions), layout: "centred" };
    case "ask":
      return askScene(state, actions);
    default:
      return revealScene(state, actions);
  }
}
