// Downloading a feature when it is needed, and recovering when that fails.

import { errorText, loadTexts } from "../lib/i18n.ts";
import { SERVERLESS } from "../lib/serverless.ts";
import { loadStyle, RELEASE } from "../lib/static-files.ts";
import { tabStorage } from "../lib/storage.ts";
import { toast } from "../ui/screen/toast.ts";

export interface LazyFeature<Module> {
  /** Once its script, style and texts are all there. */
  module: Module | null;
  style?: StyleSheet | null;
  failed: boolean;
  load: () => Promise<Module>;
}

const RETRY_MS = 1000;
const PING_MS = 5000;
const RELOADS_A_MINUTE = 3;

let awaitingNetwork = false;

/**
 * @param name Its folder in features/.
 * @param buildsOn Others, whose texts it needs too. Its own style imports theirs.
 */
export function lazyFeature<Module>(
  name: string,
  importScript: () => Promise<Module>,
  buildsOn: readonly string[] = [],
): LazyFeature<Module> {
  let loading: Promise<Module> | undefined;

  const loadAll = async () => {
    try {
      const texts = [...buildsOn, name].map(loadTexts);
      const [module, style] = await Promise.all([
        importScript(),
        loadStyle(`styles/${name}.css`),
        ...texts,
      ]);
      feature.module = module;
      feature.style = style;
      return module;
    } catch (error) {
      feature.failed = true;
      throw error;
    }
  };

  const feature: LazyFeature<Module> = {
    module: null,
    failed: false,
    load: () => (loading ??= loadAll()),
  };
  return feature;
}

/** For a feature that a tap asks for. */
export function whenLoaded<Module>(feature: LazyFeature<Module>, use: (module: Module) => unknown) {
  feature.load().then(use, () => {
    toast(errorText("offline"));
    reloadWhenReachable();
  });
}

/** A browser never asks again for a script that failed, so only a new page will do. */
export async function reloadWhenReachable() {
  if (awaitingNetwork) return;
  awaitingNetwork = true;

  let pings = 0;
  do {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    pings += 1;
  } while (!(await isReachable()));

  // If the network was fine all along, the fault may come back with every new page.
  if (pings > 1 || mayReloadAgain()) location.reload();
  else document.getElementById("failed")?.removeAttribute("hidden");
}

async function isReachable() {
  if (SERVERLESS) return true;
  const gaveUp = new Promise((resolve) => setTimeout(resolve, PING_MS));
  const answer = await Promise.race([fetch("api/ping").catch(() => null), gaveUp]);
  return answer instanceof Response && answer.ok;
}

function mayReloadAgain() {
  const now = Date.now();
  const times = tabStorage.get("reloads", [] as number[]);
  const recent = times.filter((time) => now - time < 60_000);
  return recent.length < RELOADS_A_MINUTE && tabStorage.set("reloads", [...recent, now]);
}

/**
 * Call it only when a reload would interrupt nobody.
 * @param release The server's.
 */
export function reloadIfOutdated(release: string) {
  if (release === RELEASE) return;
  // Once for each release, since nodes differ during a rolling upgrade.
  const tried = tabStorage.get("releases", [] as string[]);
  if (!tried.includes(release) && tabStorage.set("releases", [...tried, release]))
    location.reload();
}
