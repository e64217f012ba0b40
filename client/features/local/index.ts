// What the screens say with no server: Python's progress, trouble, and where the games are kept.

import { database, doWithoutStorage } from "../../connection/local/database.ts";
import type { HostListener } from "../../connection/local/host.ts";
import { h, patch } from "../../lib/dom.ts";
import { errorText, t } from "../../lib/i18n.ts";
import { currentPage } from "../../lib/pages.ts";
import { loadStyle } from "../../lib/static-files.ts";
import { button } from "../../ui/controls.ts";
import { notice } from "../../ui/notice.ts";
import { ownMachine } from "../../ui/own-machine.ts";
import { closeDialog, openDialog } from "../../ui/screen/dialog.ts";
import { showLastPage, showPage } from "../../ui/screen/page.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { type AsAdult, listWhatIsStored, onHomePage, reminder } from "./keeping.ts";
import { keepForOffline } from "./offline.ts";

const strip = document.createElement("aside");

let done = 0;
let isDialogOpen = false;

export const hostListener: HostListener = {
  onProgress(share) {
    done = share;
    patch(strip, progress());
    if (isDialogOpen) redraw();
  },

  onWait() {
    const sheet = () => ({ title: t("local.loading"), content: progress("unseen") });
    openDialog(sheet, () => {
      isDialogOpen = false;
    });
    isDialogOpen = true;
  },

  onReady() {
    strip.remove();
    if (isDialogOpen) closeDialog();
    keepForOffline();
  },

  onTrouble(code, cause) {
    strip.remove();
    const ways = () => [
      h("p.small", { lang: "en" }, cause),
      button(t("retry"), () => location.reload(), { class: "primary" }),
      h("a.button", { href: "./" }, t("home")),
    ];
    showLastPage(() => notice(errorText(code), code !== "too_old" && ways()));
  },
};

export async function mount(asAdult: AsAdult) {
  strip.className = "loading";
  document.body.append(strip);
  hostListener.onProgress(done);

  const stored = database.stamp().then(() => true, askToDoWithout);
  const [isStored] = await Promise.all([stored, loadStyle("styles/local.css")]);
  await listWhatIsStored();
  if (currentPage()) showPage(() => notice(t("local.loading"), null));

  const server = () => h("p.small", null, t("local.server"));
  const warning = () => h("p.warning", null, t("local.unsaved"));
  ownMachine.onHomePage = () => [isStored ? onHomePage(asAdult) : warning(), server()];
  ownMachine.underInvitation = server;
  ownMachine.besideJournal = (always) => (isStored ? reminder(always, asAdult) : warning());
}

function progress(labelClass?: string) {
  const label = h("span", { class: labelClass }, t("local.loading"));
  return h("label.progress-line", null, label, h("progress", { value: done }));
}

function askToDoWithout() {
  return new Promise<false>((resolve) => {
    const play = () => {
      doWithoutStorage();
      resolve(false);
    };
    const ways = [h("p", null, t("local.blocked.why")), button(t("local.blocked.play"), play)];
    showPage(() => notice(t("local.blocked"), ways));
  });
}
