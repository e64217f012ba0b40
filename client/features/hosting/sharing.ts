// Asking for a public address, for friends who are not on this network.

import { info } from "../../connection/api.ts";
import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import { button, confirmButton } from "../../ui/controls.ts";
import { closeDialog } from "../../ui/screen/dialog.ts";
import { hosting, share, stopSharing } from "./controls.ts";

const RELEASES = "https://github.com/cloudflare/cloudflared/releases";

export function sharingDialog() {
  return {
    title: t("hosting.share"),
    content: [
      h("p", null, t("hosting.share.what")),
      h("p.small", null, t("hosting.share.who")),
      h(".sharing-status", { role: "status" }, news()),
      ["on", "interrupted"].includes(hosting.sharing) ? whileShared() : startButton(),
    ],
  };
}

function news() {
  switch (hosting.sharing) {
    case "on":
      return [
        h("b", null, info.shared && new URL(info.shared).host),
        h("p", null, t("hosting.share.on")),
      ];
    case "starting":
      return h("p", null, t("hosting.share.wait"));
    case "interrupted":
      return h("p.warning", null, t("hosting.share.interrupted"));
    case "failed":
      return h("p.warning", null, t("hosting.share.failed"));
    case "not_installed":
      return [h("p", null, t("hosting.share.missing")), howToInstall()];
    default:
      return null;
  }
}

function howToInstall() {
  const command =
    (/Windows/.test(navigator.userAgent) && "winget install Cloudflare.cloudflared") ||
    (/Macintosh/.test(navigator.userAgent) && "brew install cloudflared");
  const page = { href: RELEASES, target: "_blank", rel: "noreferrer" };
  return [
    command && h("p", null, t("hosting.share.command"), " ", h("code", null, command)),
    h("a.button", page, t("hosting.share.download")),
  ];
}

function startButton() {
  const starting = hosting.sharing === "starting";
  const label = starting ? t("hosting.share.starting") : t("hosting.share.go");
  return button(label, share, { key: "share", class: "primary", disabled: starting });
}

/** A late second tap lands on the last button, so that one only closes the dialog. */
function whileShared() {
  return [
    confirmButton(t("hosting.unshare"), t("hosting.unshare.why"), stopSharing),
    button(t("hosting.share.done"), closeDialog, { class: "primary" }),
  ];
}
