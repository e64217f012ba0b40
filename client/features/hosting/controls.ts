// The server's controls, and what they last said.

import { call, info, loadInfo } from "../../connection/api.ts";
import type { Hosting } from "../../generated/protocol.ts";
import { errorText } from "../../lib/i18n.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { toast } from "../../ui/screen/toast.ts";

const POLL_MS = 2000;

export let hosting: Hosting = { addresses: [], sharing: "off", can_stop: false };

export const refresh = () => control("GET", "");
export const share = () => control("POST", "share");
export const stopSharing = () => control("POST", "stop-sharing");

export const useAddress = (url: string) =>
  control("POST", `address?url=${encodeURIComponent(url)}`);

export async function stopApp() {
  return call("POST", `${info.controls}stop`).then(() => true, explainFailure);
}

/** Nothing tells a page that the laptop has changed network, or that its tunnel has dropped. */
export async function poll() {
  if (!document.hidden) await ask("GET", "").catch(() => {});
  setTimeout(poll, POLL_MS);
}

function control(method: string, path: string) {
  return ask(method, path).catch(explainFailure);
}

async function ask(method: string, path: string) {
  const answer = await call(method, info.controls + path);
  if (JSON.stringify(answer) === JSON.stringify(hosting)) return;

  await loadInfo();
  hosting = answer;
  redraw();
}

async function explainFailure() {
  const known = info.controls;
  await loadInfo().catch(() => null);
  // A server that has restarted has its controls on another port, which only a new page may call.
  if (info.controls !== known) location.reload();
  else toast(errorText("offline"));
  return false;
}
