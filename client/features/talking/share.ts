// In a talking game, each player in turn shows their vote or passes.

import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import { icon } from "../../ui/art.ts";
import { button } from "../../ui/controls.ts";
import type { Scene } from "../../ui/frame.ts";
import { countdown } from "../round/countdown.ts";
import { isUnsure, peekButton } from "../round/own-vote.ts";
import { betweenReveals } from "../round/reveal.ts";

const PASS_FOR_THEM_MS = 500;

export function shareScene(state: RoomState, actions: Actions): Scene {
  const { speaker, round, shares, step } = state.room;
  const { seat, name } = state.person(speaker);
  const hint = round === 1 && !state.forChildren && t("hint.share");
  const waiting = betweenReveals(state, actions, seat, t("share.wait", { name }), hint);
  if (!state.holds(seat)) return waiting;

  if (isUnsure(state, seat)) {
    const onTime = () => actions.ask("pass", { seat, step });
    return { ...waiting, timer: { key: step, ms: PASS_FOR_THEM_MS, onTime } };
  }

  // A late change of vote must not come down on the button that shows it.
  if (state.local.outrun) {
    const title = t("share.yours", { name });
    const goOn = button(t("share.closed"), () => actions.setLocal({ outrun: false }));
    return { ...waiting, title, say: title, yours: true, actions: goOn };
  }

  const [passing, showing] = [state.unsent("pass", seat), state.unsent("reveal", seat)];
  const choices = [
    button([icon("eye-off"), t("share.pass")], () => actions.move("pass", { seat }), {
      class: passing && "unsent",
    }),
    button([icon("eye"), t("share.reveal")], () => actions.move("reveal", { seat }), {
      class: ["primary", showing && "unsent"],
    }),
  ];

  // Children round one tablet have just answered, so the first card turns without another tap.
  const byItself = state.forChildren && state.shared && !shares.length;
  const running = byItself && !passing && !showing;
  const { timer, bar } = countdown(state, () => actions.ask("reveal", { seat, step }));
  const title = t(byItself ? "share.soon" : "share.yours", { name });
  return {
    ...waiting,
    name: "share",
    key: seat,
    yours: true,
    title,
    say: title,
    aloud: title,
    timer: running && timer,
    // The lowest row stays harmless, since the screen before had its buttons there.
    actions: [
      h(".choices", null, running && bar, choices),
      peekButton(state, actions, seat),
      waiting.actions,
    ],
  };
}
