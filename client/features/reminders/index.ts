// Being told when it is one's turn: by a notification or, where that can't work, by a calendar.

import { errorCode } from "../../connection/errors.ts";
import { h } from "../../lib/dom.ts";
import { errorText, language, t, timeZone, variants } from "../../lib/i18n.ts";
import { browserStorage } from "../../lib/storage.ts";
import type { RoomState } from "../../state/room-state.ts";
import { icon } from "../../ui/art.ts";
import { button } from "../../ui/controls.ts";
import { closeDialog, openDialog } from "../../ui/screen/dialog.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { toast, toastFailure } from "../../ui/screen/toast.ts";
import { download } from "../../ui/transfer.ts";
import { dailyEvent } from "./calendar.ts";
import { installAt, mustInstall, preparePush } from "./push.ts";

export function openReminders(state: RoomState) {
  const { connection, code } = state;
  const hasHttps = connection.invitation.address.startsWith("https:") && isSecureContext;
  let subscribe: Awaited<ReturnType<typeof preparePush>> | null = null;
  let failed = false;
  let link: string | null = "";
  let problem = "";
  let isOpen = true;
  let undoInstall = () => {};

  const canPush = () => hasHttps && "PushManager" in window && !failed;
  const giveUpPush = () => {
    failed = true;
    fetchLink();
  };
  const fetchLink = async () => {
    try {
      link = await connection.ownLink();
      if (link && isOpen && hasHttps && mustInstall()) undoInstall = installAt(link);
    } catch (error) {
      problem = errorText(errorCode(error));
    }
    redraw();
  };

  // A browser asks its question only during the tap itself, so all else is fetched first.
  if (canPush()) {
    preparePush(connection.reminderKey()).then((ready) => {
      subscribe = ready;
      redraw();
    }, giveUpPush);
  } else {
    fetchLink();
  }

  const stopOffering = () => {
    browserStorage.set(`reminders.${code}`, true);
    closeDialog();
  };
  const turnOn = async () => {
    const subscription = await subscribe?.();
    await connection.setReminders({ ...subscription, zone: timeZone(), lang: language });
    stopOffering();
    toast(t("reminders.done"));
  };
  const turnOff = () => connection.setReminders(null).then(stopOffering, toastFailure);
  const addToCalendar = () => {
    const event = dailyEvent(code, t("reminders.event"), link as string, new Date());
    download(new Blob([event], { type: "text/calendar" }), `revelations-${code}.ics`);
    stopOffering();
  };

  const push = () => [
    h("p", null, t("reminders.push")),
    h("p.small", null, t("reminders.private")),
    button(t("reminders.on"), () => turnOn().catch(giveUpPush), {
      class: "primary",
      disabled: !subscribe,
    }),
  ];
  const otherWays = () =>
    link === null
      ? h("p", null, t("reminders.no_link"))
      : [
          hasHttps && mustInstall() && installSteps(),
          h("p", null, t(failed ? "reminders.failed" : "reminders.calendar")),
          h("p.small", null, t("reminders.calendar.private")),
          button([icon("download"), t("reminders.calendar.add")], addToCalendar, {
            disabled: !link,
          }),
          h("p.warning", { role: "alert" }, problem),
        ];

  const sheet = () => ({
    title: t("reminders"),
    content: state.you.reminded
      ? [h("p", null, t("reminders.push")), button(t("reminders.off"), turnOff)]
      : [
          canPush() ? push() : otherWays(),
          button(t("reminders.no"), stopOffering, { class: "quiet" }),
        ],
  });
  openDialog(sheet, () => {
    isOpen = false;
    undoInstall();
  });
}

function installSteps() {
  const steps = variants("reminders.install.steps").map((step) => h("li", null, step));
  return [h("p", null, t("reminders.install")), h("ol.install", null, steps)];
}
