// Running a lesson: which class it is for, and on into that class's room.

import { keptKey, makeRoom } from "../../connection/admission.ts";
import type { CommandType } from "../../connection/commands.ts";
import { sendTo } from "../../connection/errand.ts";
import { RequestError } from "../../connection/errors.ts";
import { MAX_COMMAND_BYTES, MAX_ROOM_TITLE } from "../../generated/constants.ts";
import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import { pageAddress } from "../../lib/pages.ts";
import { browserStorage } from "../../lib/storage.ts";
import { roomAddress } from "../../state/hidden-code.ts";
import { CROWD_MODE } from "../../state/modes.ts";
import { isBetweenGames } from "../../state/phases.ts";
import { askToConfirm, bindValue, button, field, form } from "../../ui/controls.ts";
import { openDialog } from "../../ui/screen/dialog.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { toastFailure } from "../../ui/screen/toast.ts";
import { AUDIENCE_OF, finished, type Lesson, type Listed } from "./lesson.ts";
import { fetchRoom, isClass, isOrigin, nameOf, type OwnRoom } from "./rooms.ts";

/** What a command has besides its lesson. */
const ENVELOPE_BYTES = 200;

let busy = false;

export function run(listed: Listed, rooms: OwnRoom[]) {
  const lesson = listed.series ? listed.id : finished(listed);
  if (!lesson) return;
  if (new Blob([JSON.stringify(lesson)]).size > MAX_COMMAND_BYTES - ENVELOPE_BYTES) {
    return toastFailure(new RequestError("too_large"));
  }
  const origin = rooms.find(isOrigin);
  if (origin) return runIn(origin, lesson);

  const audience = AUDIENCE_OF[listed.ages];
  const classes = rooms.filter((one) => isClass(one) && one.room.audience === audience);
  const typed = { name: "" };
  const inNewClass = () => {
    const title = typed.name.trim() || t("lessons.class.usual");
    const same = classes.find((one) => one.room.title.toLowerCase() === title.toLowerCase());
    if (same) return runIn(same, lesson);

    whileBusy(async () => {
      const code = await makeRoom({ audience, mode: CROWD_MODE });
      const token = browserStorage.get(`token.${code}`, "");
      await sendTo(code, token, [["configure", { title }]]);
      // If the lesson is refused, the next try finds this class.
      const made = { code, token, ...(await fetchRoom({ code, token })) };
      for (const list of [rooms, classes]) list.unshift(made);
      await enter(made, [["open_lesson", { lesson }]]);
    });
  };

  openDialog(() => {
    const known = classes.map((one) =>
      button(h("bdi", null, nameOf(one)), () => runIn(one, lesson), {
        key: one.code,
        disabled: busy,
      }),
    );
    const props = { maxlength: MAX_ROOM_TITLE, placeholder: t("lessons.class.usual") };
    const content = [
      // Folded, since this screen may already be on the wall.
      listed.preparation &&
        h(
          "details.preparation",
          null,
          h("summary", null, t("lessons.preparation")),
          h("p", { dir: "auto" }, listed.preparation),
        ),
      listed.situations.some((one) => one.sensitive) && h("p.note", null, t("lessons.read_notes")),
      known.length > 0 && h(".row", null, known),
      form(
        inNewClass,
        field(t("lessons.class.new"), { ...props, ...bindValue(typed, "name") }),
        h("button.button.primary", { disabled: busy }, t("lessons.class.go")),
      ),
    ];
    return { title: t("lessons.class"), content };
  });
}

/** @param lesson Null takes the room's lesson off. */
export function runIn(own: OwnRoom, lesson: string | Lesson | null) {
  const open: [CommandType, object] = ["open_lesson", { lesson }];
  whileBusy(async () => {
    if (isBetweenGames((await fetchRoom(own)).room)) return enter(own, [open]);

    askToConfirm(nameOf(own), t("lessons.unfinished"), {
      [t("lessons.unfinished.resume")]: () => goTo(own),
      [t("lessons.unfinished.end")]: () => whileBusy(() => enter(own, [["end", {}], open])),
    });
  });
}

export function goTo({ code }: OwnRoom) {
  // Where storage is blocked, the next page would not know the room's owner.
  const isStored = browserStorage.namesAfter("token.").includes(code);
  const key = isStored ? "" : `#key=${keptKey(code)?.secret}`;
  location.assign(pageAddress(roomAddress(code) + key));
}

async function enter(own: OwnRoom, commands: [CommandType, object][]) {
  await sendTo(own.code, own.token, commands);
  goTo(own);
}

async function whileBusy(work: () => Promise<unknown>) {
  if (busy) return;
  busy = true;
  redraw();
  await work().catch(toastFailure);
  busy = false;
  redraw();
}
