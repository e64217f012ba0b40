// What a leader sets for a lesson, beside the settings that every room has.

import { FEWEST_ANSWERS } from "../../generated/constants.ts";
import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import { isBetweenGames } from "../../state/phases.ts";
import type { RoomState } from "../../state/room-state.ts";
import { wanted } from "../../state/settings.ts";
import { button, chip, confirmButton, toggle } from "../../ui/controls.ts";
import { closeDialog } from "../../ui/screen/dialog.ts";
import { answeringChips } from "./answering.ts";
import { careButton } from "./care.ts";
import { openDevices } from "./devices.ts";
import { handoutsButton } from "./handouts.ts";
import { openReport } from "./report.ts";
import { answeringOf, groupOf, roleOf, setPrivate } from "./roles.ts";

const TIMERS = [0, 30, 60, 120];

export function menu(state: RoomState, actions: Actions) {
  const { room, you } = state;
  if (!you.owner) return null;

  const oneMore = () => {
    closeDialog();
    actions.move("pose");
  };
  const settingToggle = (name: "guessing" | "graded", label: string, hint: string) =>
    toggle(label, hint, wanted(state, name, state.room[name]), (on) =>
      actions.send("configure", { [name]: on }),
    );

  const answering = answeringOf(state);
  const isPrivate = roleOf(state) === "private";
  const hasReport = room.rounds_played > 0 || room.game > 1;
  return [
    toggle(t("lead.private"), t("lead.private.hint"), isPrivate, (on) => setPrivate(state, on)),
    answeringChips(state, actions),
    answering === "devices" && halvesToggle(state, actions),
    answering === "counted" &&
      settingToggle("guessing", t("lead.guessing"), t("lead.guessing.hint")),
    settingToggle("graded", t("lead.graded"), t("lead.graded.hint")),
    timerChips(state, actions),
    h(
      ".row",
      null,
      careButton(state, actions),
      answering === "counted" && handoutsButton(state),
      answering === "devices" && button(t("lead.devices"), () => openDevices(state, actions)),
      hasReport && button(t("report"), () => openReport(state)),
      room.phase === "recap" && room.round >= room.rounds && button(t("lead.more"), oneMore),
    ),
    !isBetweenGames(room) &&
      confirmButton(t("lead.end"), t("lead.end.hint"), () => actions.send("end")),
  ];
}

function halvesToggle(state: RoomState, actions: Actions) {
  const on = wanted(state, "halves", groupOf(state).halves);
  // While a round is open, the view tells how that round is played, and not the setting.
  if (state.room.phase === "vote") return h("p.small", null, t("lead.halves.later"));

  const hint = t("lead.halves.hint", { count: FEWEST_ANSWERS });
  return toggle(t("lead.halves"), hint, on, (halves) => actions.send("configure", { halves }));
}

function timerChips(state: RoomState, actions: Actions) {
  const chips = TIMERS.map((timer) =>
    chip(
      timer ? t("lead.seconds", { count: timer }) : t("lead.no_timer"),
      timer === wanted(state, "timer", groupOf(state).timer),
      () => actions.send("configure", { timer }),
    ),
  );
  return [
    h("h3", null, t("lead.timer")),
    h(".chips", { role: "group", "aria-label": t("lead.timer") }, chips),
    h("p.small", null, t("lead.timer.hint")),
  ];
}
