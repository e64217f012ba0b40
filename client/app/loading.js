// Downloading a feature when it is needed, and recovering when that fails.

import { loadTexts } from "../lib/i18n.js";
import { loadStyle, RELEASE } from "../lib/static-files.js";
import { tabStorage } from "../lib/storage.js";

/**
 * @template Module
 * @typedef {object} LazyFeature
 * @property {Module | null} module Once its script, style and texts are all there.
 * @property {boolean} failed
 * @property {() => Promise<Module>} load
 */

const RETRY_MS = 1000;

let awaitingNetwork = false;

/**
 * @template Module
 * @param {string} name Its folder in features/.
 * @param {() => Promise<Module>} importScript
 * @returns {LazyFeature<Module>}
 */
export function lazyFeature(name, importScript) {
  /** @type {Promise<Module> | undefined} */
  let loading;

  const loadAll = async () => {
    try {
      const style = loadStyle(`styles/${name}.css`);
      const [module] = await Promise.all([importScript(), style, loadTexts(name)]);
      feature.module = module;
      return module;
    } catch (error) {
      feature.failed = true;
      throw error;
    }
  };

  /** @type {LazyFeature<Module>} */
  const feature = { module: null, failed: false, load: () => (loading ??= loadAll()) };
  return feature;
}

/** A browser never asks again for a script that failed, so only a new page will do. */
export function reloadWhenReachable() {
  if (awaitingNetwork) return;
  awaitingNetwork = true;
  setInterval(async () => {
    if ((await fetch("api/ping").catch(() => null))?.ok) location.reload();
  }, RETRY_MS);
}

/**
 * Call it only when a reload would interrupt nobody.
 * @param {string} release The server's.
 */
export function reloadIfOutdated(release) {
  if (release === RELEASE) return;
  // Once for each release, since nodes differ during a rolling upgrade.
  const tried = tabStorage.get("releases", /** @type {string[]} */ ([]));
  if (!tried.includes(release) && tabStorage.set("releases", [...tried, release]))
    location.reload();
}
