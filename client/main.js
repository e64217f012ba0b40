/** @import {LazyFeature} from "./app/loading.js" */
import { lazyFeature, reloadWhenReachable } from "./app/loading.js";
import { openHome, openRoom } from "./app/room-page.js";
import emotions from "./art/emotions.svg";
import marks from "./art/marks.svg";
import { loadTexts } from "./lib/i18n.js";
import { hiddenCode } from "./state/hidden-code.js";
import { info, loadInfo } from "./transport/api.js";
import { addSprite } from "./ui/art.js";
import { followRemote } from "./ui/remote.js";

/** @type {Map<string, LazyFeature<{open: () => Promise<unknown>}>>} By their address. */
const PAGES = new Map([
  ["decks", lazyFeature("editor", () => import("./features/editor/index.js"))],
  ["print", lazyFeature("print", () => import("./features/print/index.js"))],
]);

const hosting = lazyFeature("hosting", () => import("./features/hosting/index.js"));

async function offerHostControls() {
  // A proxy can make the server take a phone for its own machine. The phone knows better.
  if (info.controls && new URL(info.controls).hostname === location.hostname) {
    await (await hosting.load()).mount();
  }
}

async function start() {
  const ready = Promise.all([loadTexts("main"), loadInfo().then(offerHostControls)]);
  const address = location.pathname.split("/").pop() || hiddenCode();

  // A new room's address is pushed, so Back and Forward can change it without loading a page.
  if (address !== "decks") addEventListener("popstate", () => location.reload());

  const page = PAGES.get(address);
  document.documentElement.classList.toggle("desk-page", Boolean(page));
  if (!page) addEventListener("keydown", followRemote);

  if (page) {
    const [feature] = await Promise.all([page.load(), ready]);
    await feature.open();
  } else if (address) {
    await openRoom(address, ready);
  } else {
    await openHome(ready);
  }
}

// old-browsers.js has shown this message to a browser that can't play.
if (document.getElementById("too-old")?.hidden) {
  // The network can drop in the middle of loading, and a blank page would never recover.
  start().catch((error) => {
    console.error(error);
    reloadWhenReachable();
  });
  // The first requests are on their way by now, and this is done while they are answered.
  addSprite(emotions);
  addSprite(marks);
}
