// The situation that a room is playing, with all that goes with it.

import type { SituationView } from "../generated/protocol.ts";
import { h } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import type { RoomState } from "../state/room-state.ts";
import { icon } from "./art.ts";
import { situationCard, writtenIn } from "./cards.ts";
import { redraw } from "./screen/redraw.ts";

let picturesAskedFor = false;

export function shownSituation(
  state: RoomState,
  {
    situation = state.room.situation,
    talk = false,
  }: {
    /** The room's own, unless another is given. */
    situation?: SituationView | null;
    /** The answers are known, so its question is asked. */
    talk?: boolean;
  } = {},
) {
  if (!situation) return null;

  const { about, question, hidden, lang } = situation;
  const mine = state.holds(about) && state.room.phase === "vote" && !talk && !hidden;
  const asked = talk && !hidden && question;
  return situationCard(situation, null, [
    situation === state.room.situation && !hidden && picture(state.room.theme),
    mine && h("span.about", null, t("situation.about", { name: state.name(about) })),
    asked && h("span.question", writtenIn(lang), question),
  ]);
}

/** For a child who can't read. A story does without, if its theme has none or the network is down. */
function picture(theme: string | null) {
  if (!theme) return null;
  if (!picturesAskedFor) import("./story-pictures.ts").then(redraw, redraw);
  picturesAskedFor = true;
  return document.getElementById(`art-theme-${theme}`) && icon(`theme-${theme}`, "story-picture");
}
