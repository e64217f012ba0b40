// What only the computer that runs the server is offered.

import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import { button, confirmButton } from "../../ui/controls.ts";
import { notice } from "../../ui/notice.ts";
import { ownMachine } from "../../ui/own-machine.ts";
import { type Dialog, openDialog } from "../../ui/screen/dialog.ts";
import { showPage } from "../../ui/screen/page.ts";
import { connectionHelp } from "./connection-help.ts";
import { hosting, poll, refresh, stopApp } from "./controls.ts";
import { sharingDialog } from "./sharing.ts";

export async function mount() {
  ownMachine.underInvitation = links;
  ownMachine.onHomePage = stopLine;
  await poll();
}

function links() {
  const news =
    (hosting.sharing === "on" && t("hosting.shared")) ||
    (["interrupted", "failed"].includes(hosting.sharing) && t("hosting.interrupted"));
  return h(
    ".hosting-links",
    null,
    link(t("hosting.help"), connectionHelp),
    link(news || t("hosting.share"), sharingDialog),
  );
}

function link(label: string, dialog: Dialog) {
  const open = () => {
    openDialog(dialog);
    refresh();
  };
  return button(label, open, { class: "quiet" });
}

function stopLine() {
  const stop = async () => {
    if (await stopApp()) showPage(() => notice(t("hosting.stopped"), t("hosting.stopped.hint")));
  };
  return (
    hosting.can_stop &&
    h(
      ".row.small",
      null,
      t("hosting.running"),
      confirmButton(t("hosting.stop"), t("hosting.stop.why"), stop),
    )
  );
}
