import { redraw } from "../../ui/screen/redraw.ts";

/** @param selector Looked for once the page is drawn again. */
export function scrollTo(selector: string) {
  redraw();
  queueMicrotask(() => document.querySelector(selector)?.scrollIntoView());
}
