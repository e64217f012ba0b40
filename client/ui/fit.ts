// The sizes that a style sheet can't work out.

import { fitLargeText } from "./large-text.ts";

const SIZES = [1, 0.93, 0.86, 0.8, 0.74, 0.68, 0.62];

const HAS_CONTAINER_UNITS = CSS.supports("width", "1cqw");

export function fit() {
  fitLargeText();
  fitPlayerStrip();
  shrinkTvText();
  if (!HAS_CONTAINER_UNITS) measureCards();
}

/** A name is whole or not there. Where they need a third row, the characters stand alone. */
function fitPlayerStrip() {
  const strip = document.querySelector(".strip");
  if (!strip) return;

  strip.classList.remove("nameless");
  const rows = new Set([...strip.children].map((one) => (one as HTMLElement).offsetTop));
  strip.classList.toggle("nameless", rows.size > 2);
}

function measureCards() {
  const cards = [...document.querySelectorAll(".card")] as HTMLElement[];
  // All are read before any is changed, so that the page is laid out once.
  const widths = cards.map((card) => card.clientWidth);
  cards.forEach((card, n) => {
    card.style.setProperty("--cqw", `${widths[n] / 100}px`);
  });
}

/** Nobody can scroll a TV, so its words shrink until they fit. The style sheets say which words. */
function shrinkTvText() {
  const room = document.querySelector(".room.tv");
  if (!(room instanceof HTMLElement)) return;

  const boxes = [document.documentElement, ...room.querySelectorAll(".story")];
  for (const size of SIZES) {
    room.style.setProperty("--fit", String(size));
    if (boxes.every((box) => box.scrollHeight <= box.clientHeight)) return;
  }
}
