// Half the printed boxes have their rules in the feminine and half in the masculine. So do we:
// a catalogue writes both forms as [feminine|masculine], and each device picks one.

import { ROUNDS } from "../../generated/constants.ts";
import { h } from "../../lib/dom.ts";
import { t, variants } from "../../lib/i18n.ts";
import { browserStorage } from "../../lib/storage.ts";
import { button } from "../../ui/controls.ts";
import { redraw } from "../../ui/screen/redraw.ts";

const BOTH_FORMS = /\[([^|\]]*)\|([^\]]*)\]/g;

export function pickFormAtRandom() {
  browserStorage.set("feminine", browserStorage.get("feminine", Math.random() < 0.5));
}

function inForm(text: string) {
  return text.replace(BOTH_FORMS, browserStorage.get("feminine", true) ? "$1" : "$2");
}

export function rules(mode: "classic" | "talking") {
  const boxed = mode === "classic";
  const usual = variants(`rules.steps.${mode}`);
  const texts = boxed ? [t("rules.swap"), ...usual] : usual;
  const steps = texts.map((step) => {
    const [name, text] = inForm(step).split(" — ");
    return h("li", null, h("p", null, h("b", null, name), text));
  });

  return [
    h("p.lead", null, inForm(t(`rules.goal.${mode}`))),
    h("ol.steps", null, steps),
    boxed && h("p", null, inForm(t("rules.end", { count: ROUNDS }))),
    h("p", null, inForm(t("rules.care"))),
    h("p.small", null, t("credit")),
  ];
}

/** Only in a language whose rules have two forms. */
export function formSwitch() {
  const swap = () => {
    browserStorage.set("feminine", !browserStorage.get("feminine", true));
    redraw();
  };
  const label = inForm(t("rules.switch"));
  return (
    label !== t("rules.switch") &&
    h(".note", null, h("p", null, inForm(t("rules.wink"))), button(label, swap, { key: "form" }))
  );
}
