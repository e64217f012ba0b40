// The site keeps itself for use with no network, and takes up a new release on its home page.

import { currentPage } from "../../lib/pages.ts";
import { isBusy } from "../../ui/screen/page.ts";

const POLL_MS = 1000;

export async function keepForOffline() {
  // The one file has no need of it, and plain http is not allowed it.
  if (!document.querySelector("link[rel=manifest]") || !navigator.serviceWorker) return;
  const registration = await navigator.serviceWorker
    .register("service-worker.js")
    .catch(console.warn);
  if (!registration) return;

  // On a tablet, the page can stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && navigator.onLine) registration.update().catch(console.warn);
  });

  let isOutdated = false;
  navigator.serviceWorker.addEventListener("controllerchange", () => {
    isOutdated = true;
  });
  setInterval(() => {
    if (currentPage() || isBusy()) return;
    if (isOutdated) location.reload();
    else registration.waiting?.postMessage(null);
  }, POLL_MS);
}
