// A leader at the front of a room: a clicker, the keys 1 to 6, and controls that get out of the way.

const RESTING_MS = 4000;

/** The props of the buttons that a presentation clicker presses. */
export const NEXT_KEYS = { "aria-keyshortcuts": "PageDown ArrowRight ArrowDown" };
export const BACK_KEYS = { "aria-keyshortcuts": "PageUp" };

const page = document.documentElement;
let resting = 0;

export function showOnWall(projected: boolean) {
  page.classList.toggle("wall", projected);
}

function wake() {
  page.classList.remove("resting");
  clearTimeout(resting);
  resting = setTimeout(() => page.classList.add("resting"), RESTING_MS);
}

function pressShortcut(event: KeyboardEvent) {
  // A French keyboard's top row gives digits only with Shift.
  const key = /^Digit(\d)$/.exec(event.code)?.[1] ?? event.key;
  const typing = event.target instanceof HTMLInputElement && !key.startsWith("Page");
  const scrolls = key === "ArrowDown" && page.scrollHeight > page.clientHeight;
  if (typing || scrolls || event.altKey || event.ctrlKey || event.metaKey) return;
  if (document.querySelector("dialog[open]")) return;

  const buttons = document.querySelectorAll<HTMLButtonElement>("button[aria-keyshortcuts]");
  const meant = [...buttons].filter((one) =>
    one.getAttribute("aria-keyshortcuts")?.split(" ").includes(key),
  );
  if (meant.length) event.preventDefault();
  if (!event.repeat) meant.find((one) => !one.disabled)?.click();
}

// It captures, so as to come before the arrows of a TV's remote.
addEventListener("keydown", pressShortcut, { capture: true });
for (const type of ["pointermove", "pointerdown", "focusin"]) addEventListener(type, wake);
wake();
