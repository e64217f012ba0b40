// Hands a player back what they gave and nobody saw, and says why.

import type { DroppedAnswer } from "../../generated/protocol.ts";
import { h } from "../../lib/dom.ts";
import { errorText, t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import {
  forgetUnsentTexts,
  type Returned,
  returned,
  type UnsentText,
} from "../../state/returned.ts";
import type { RoomState } from "../../state/room-state.ts";
import { button } from "../../ui/controls.ts";
import { coverScene } from "../../ui/cover.ts";
import type { Scene } from "../../ui/frame.ts";
import { emotionRow, pastSituation, quote } from "../../ui/past-round.ts";

export function scene(state: RoomState, actions: Actions): Scene {
  const { seat, answers, texts } = returned(state) as Returned;
  if (state.shared && state.local.holder !== seat) return coverScene(state, actions, seat);

  const dismiss = () => {
    if (answers.length) actions.move("dismiss", { seat });
    forgetUnsentTexts(state, seat);
    actions.putDown();
  };
  const title = t(answers.length ? "returned.vote" : "returned.text");
  const reasons = answers.map(({ reason }) => t(`returned.why.${reason}`));

  return {
    name: "returned",
    past: true,
    title,
    hint: t("returned.hint"),
    say: [title, ...reasons].join(". "),
    aloud: title,
    stage: [
      answers.map((answer, n) => droppedAnswer(answer, reasons[n])),
      texts.map(unsentText),
      // Never in the action bar, where a late tap for "Send" comes down.
      button(t("returned.done"), dismiss, { class: "primary" }),
    ],
  };
}

function droppedAnswer({ situation, emotion, text }: DroppedAnswer, reason: string) {
  return h(
    "article.past",
    null,
    h("p.small", null, reason),
    pastSituation(situation),
    h("ul", null, emotionRow(emotion, text && quote(text))),
  );
}

function unsentText({ text, refusal }: UnsentText) {
  const tooLate = refusal === null || refusal === "stale";
  const reason = tooLate ? t("returned.too_late") : errorText(refusal);
  return h("article.past", null, h("p.small", null, reason), h("p", null, quote(text)));
}
