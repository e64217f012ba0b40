// What the editor and the print view share. Players never download any of it.

import { h } from "../lib/dom.js";
import { icon } from "./art.js";
import { languagePicker } from "./controls.js";

export function topBar() {
  return h(
    "header.desk-bar",
    null,
    h("a.brand", { href: "./" }, icon("back"), "Révélations"),
    languagePicker(),
  );
}
