// Half the printed boxes have their rules in the feminine and half in the masculine. So do we:
// a catalogue writes both forms as [feminine|masculine], and each device draws one.

import { h } from "../lib/dom.js";
import { t, variants } from "../lib/i18n.js";
import { browserStorage } from "../lib/storage.js";
import { button } from "./controls.js";
import { openDialog, redraw } from "./screen.js";

const BOTH_FORMS = /\[([^|\]]*)\|([^\]]*)\]/g;

export function openRules() {
  browserStorage.set("feminine", browserStorage.get("feminine", Math.random() < 0.5));
  openDialog(() => ({ title: t("rules"), content: rules() }));
}

export function rules() {
  const feminine = browserStorage.get("feminine", true);
  const inForm = (/** @type {string} */ text) => text.replace(BOTH_FORMS, feminine ? "$1" : "$2");
  const swap = () => {
    browserStorage.set("feminine", !feminine);
    redraw();
  };

  const steps = variants("rules.steps").map((step) => {
    const [name, text] = inForm(step).split(" — ");
    return h("li", null, h("p", null, h("b", null, name), text));
  });
  const hasForms = variants("rules.steps").some((step) => step !== inForm(step));

  return [
    h("p.lead", null, inForm(t("rules.goal"))),
    h("ol.steps", null, steps),
    h("p", null, inForm(t("rules.end"))),
    h("p", null, inForm(t("rules.care"))),
    hasForms &&
      h(
        ".note",
        null,
        h("p", null, inForm(t("rules.wink"))),
        button(inForm(t("rules.switch")), swap, { key: "form" }),
      ),
    h("p.small", null, t("credit")),
  ];
}
