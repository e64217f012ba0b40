// How the group answers: on its own devices, in turn on the leader's, or counted by hand.

import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import { SERVERLESS } from "../../lib/serverless.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import { maySet, wanted } from "../../state/settings.ts";
import { icon } from "../../ui/art.ts";
import { button, chip } from "../../ui/controls.ts";
import type { Scene } from "../../ui/frame.ts";
import { groupOf } from "./roles.ts";

const ICONS = { counted: "people", one_device: "redraw", devices: "phone" };

type Answering = keyof typeof ICONS;

const OFFERED = (Object.keys(ICONS) as Answering[]).filter(
  (one) => one !== "devices" || !SERVERLESS,
);

export function isUnasked(state: RoomState) {
  const { room, you } = state;
  const unanswered = !OFFERED.includes(room.answering as Answering) && !groupOf(state).present;
  return you.owner && room.phase === "lobby" && unanswered;
}

export function answeringScene(state: RoomState, actions: Actions): Scene {
  const choices = OFFERED.map((one) => {
    const hint = h("small", null, t(`answering.${one}.hint`));
    const words = h("span", null, t(`answering.${one}`), hint);
    const pick = () => choose(state, actions, one);
    return button([icon(ICONS[one]), words], pick, { key: one, class: "choice" });
  });
  return {
    name: "lobby",
    key: "answering",
    title: t("lead.answering"),
    hint: t("lead.answering.hint"),
    stageClass: "group-join",
    stage: choices,
  };
}

export function answeringChips(state: RoomState, actions: Actions) {
  // Young children are always counted, since a device would ask them to read.
  if (state.forChildren || !maySet(state, "answering")) return null;

  const chosen = wanted(state, "answering", state.room.answering);
  const pick = (one: Answering) => one === chosen || choose(state, actions, one);
  const chips = OFFERED.map((one) => chip(t(`answering.${one}`), one === chosen, () => pick(one)));
  return [
    h("h3", null, t("lead.answering")),
    h(".chips", { role: "group", "aria-label": t("lead.answering") }, chips),
  ];
}

async function choose(state: RoomState, actions: Actions, answering: Answering) {
  if (!(await actions.send("configure", { answering }))) return;

  // The leader's device keeps the first of its seats, and the group would wait for it.
  const [seat] = state.you.seats;
  if (seat) actions.send("leave", { seat });
}
