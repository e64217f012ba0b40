// The spotlight is offered: its player chooses a situation, or passes it on.

import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import { button } from "../../ui/controls.ts";
import type { Scene } from "../../ui/frame.ts";
import { chooseScene } from "../round/choose.ts";
import { lateTalk } from "../round/explanations.ts";
import { lamp } from "./pieces.ts";

export function offerScene(state: RoomState, actions: Actions): Scene {
  const { seat, name } = state.person(state.room.active);
  const scene = chooseScene(state, actions);
  if (!scene.yours) {
    const hint = t("spotlight.next", { name });
    return { ...scene, name: "offer", hint, stage: lateTalk(state, actions), aside: lamp(state) };
  }

  const pass = button(t("spotlight.pass"), () => actions.move("pass", { seat }), {
    class: state.unsent("pass", seat) && "unsent",
  });
  return {
    ...scene,
    key: seat,
    title: t("spotlight.yours", { name }),
    hint: t("spotlight.yours.hint"),
    layout: "centred",
    aside: null,
    actions: h(".choices", null, scene.actions, pass),
  };
}
