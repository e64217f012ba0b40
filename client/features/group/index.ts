// The group game: a leader, a screen that all can see, and people with no names.

import { h } from "../../lib/dom.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import type { Scene } from "../../ui/frame.ts";
import { invite } from "../../ui/invite.ts";
import { answerScene } from "./answer.ts";
import { answeringScene, isUnasked } from "./answering.ts";
import { leaderConsole } from "./console.ts";
import { handCountOf } from "./counting.ts";
import { endingScene } from "./ending.ts";
import { areHandoutsOpen, handoutsScene } from "./handouts.ts";
import { joinScene } from "./join.ts";
import { lobbyScene } from "./lobby.ts";
import { pollScene } from "./poll.ts";
import { isReportOpen, reportScene } from "./report.ts";
import { revealScene } from "./reveal.ts";
import { answeringOf, groupOf, roleOf } from "./roles.ts";
import { showOnWall } from "./wall.ts";

export { menu } from "./options.ts";

export function scene(state: RoomState, actions: Actions): Scene {
  const scene = sceneOfRole(state, actions);
  showOnWall(Boolean(scene.tv));
  return { ...scene, bare: true };
}

function sceneOfRole(state: RoomState, actions: Actions): Scene {
  const { room, you, local } = state;
  const role = roleOf(state);
  if (role === "newcomer") return joinScene(state, actions);
  if (you.owner && isReportOpen(state)) return reportScene(state);
  if (areHandoutsOpen(state)) return handoutsScene(state);
  if (isUnasked(state)) return answeringScene(state, actions);
  if (room.phase === "vote" && (role === "participant" || state.holds(local.holder ?? null))) {
    return answerScene(state, actions);
  }

  const scene = sceneOfPhase(state, actions);
  if (role === "participant") return scene;

  const projected = role === "projector";
  const smallInvite =
    projected && room.phase !== "lobby" && answeringOf(state) === "devices" && invite(state, false);
  const controls = you.owner && leaderConsole(state, actions);
  const { present, answered } = groupOf(state);
  const allIn = room.phase !== "vote" || (answered > 0 && answered >= present);
  const foot = h(".group-foot", { class: allIn && "all-in" }, smallInvite, controls);
  return { ...scene, tv: projected, actions: foot };
}

function sceneOfPhase(state: RoomState, actions: Actions): Scene {
  const { phase } = state.room;
  if (phase === "lobby") return lobbyScene(state, actions);
  if (phase === "vote" || handCountOf(state)) return pollScene(state, actions);
  return phase === "recap" ? revealScene(state, actions) : endingScene(state, actions);
}
