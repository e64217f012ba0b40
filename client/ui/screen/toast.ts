// Passing messages, for the eye and for screen readers.

import { errorCode } from "../../connection/errors.ts";
import { h } from "../../lib/dom.ts";
import { errorText } from "../../lib/i18n.ts";
import { redraw } from "./redraw.ts";

const TOAST_MS = 6000;

const announcer = document.getElementById("announcer") as HTMLElement;

/** The lines announced since the last drawing. */
const fresh: HTMLElement[] = [];

let shown = "";
let timer = 0;

export function toast(text: string) {
  shown = text;
  clearTimeout(timer);
  if (text) {
    timer = setTimeout(() => toast(""), TOAST_MS);
    announce(text);
  }
  redraw();
}

/** For a request that failed. It gives null, to stand in for the answer. */
export function toastFailure(error: unknown) {
  toast(errorText(errorCode(error)));
  return null;
}

/** Say something to screen readers. */
export function announce(text: string) {
  const line = Object.assign(document.createElement("p"), { textContent: text });
  announcer.append(line);
  fresh.push(line);
  setTimeout(() => line.remove(), TOAST_MS);
}

export function currentToast() {
  // Screen readers have it from the announcer.
  return shown && h("p.toast", { key: shown, "aria-hidden": true }, shown);
}

/**
 * Everything outside an open dialog is inert, live regions too. Nothing is said twice: neither old
 * lines, when the region moves, nor a heading that has just been given the focus.
 */
export function placeAnnouncer(top: HTMLElement, heading: string) {
  const lines = fresh.splice(0);
  if (announcer.parentElement !== top) {
    announcer.textContent = "";
    top.append(announcer);
    announcer.append(...lines);
  }
  for (const line of heading ? lines : []) line.textContent = line.textContent.replace(heading, "");
}
