// Leading from a phone, by a code that works once.

import { INVITATION_SECONDS } from "../../generated/constants.ts";
import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import type { RoomState } from "../../state/room-state.ts";
import { icon } from "../../ui/art.ts";
import { button } from "../../ui/controls.ts";
import { openDialog } from "../../ui/screen/dialog.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { toastFailure } from "../../ui/screen/toast.ts";

/** The code takes a second tap, so that the leader's phone is the first to be pointed at it. */
export function openLeadCode(state: RoomState) {
  const known = state.you.owners.map((one) => one.device);
  let picture = "";
  let busy = false;

  const hide = () => {
    URL.revokeObjectURL(picture);
    picture = "";
    redraw();
  };
  const show = async () => {
    // A second code would end the first.
    if (busy) return;
    busy = true;
    try {
      picture = URL.createObjectURL(await state.connection.leadCodePicture());
      setTimeout(hide, INVITATION_SECONDS * 1000);
    } catch (error) {
      toastFailure(error);
    }
    busy = false;
    redraw();
  };

  openDialog(() => {
    if (state.you.owners.some((one) => !known.includes(one.device))) return null;
    const code = picture
      ? h("img.qr", { src: picture, alt: t("lead_code.qr") })
      : button([icon("eye"), t("owner.show")], show);
    const content = [h("p", null, t("lead_code.hint")), h(".owner-qr", null, code)];
    return { title: t("owner.phone"), content };
  }, hide);
}
