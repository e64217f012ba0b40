/** @import {Actions} from "../../state/actions" */
/** @import {RoomState} from "../../state/room-state.js" */
import { h } from "../../lib/dom.js";
import { formatList, t } from "../../lib/i18n.js";
import { icon } from "../../ui/art.js";
import { button, languagePicker, toggle } from "../../ui/controls.js";
import { invite } from "../../ui/invite.js";
import { closeDialog, openDialog } from "../../ui/screen.js";
import { openNewSeat, seatButton } from "./seats.js";
import { openSettings } from "./settings.js";

/**
 * @param {RoomState} state
 * @param {Actions} actions
 */
export function openMenu(state, actions) {
  const play = () => {
    actions.setWatching(false);
    closeDialog();
  };

  openDialog(() => {
    const { room, you } = state;
    const seats = room.players.map((one) =>
      h("li", { key: one.seat }, seatButton(state, actions, one)),
    );
    const tones = formatList(room.tones.map((tone) => t(`tone.${tone}`)));

    const content = [
      invite(state),
      languagePicker(),
      toggle(t("sound"), t("sound.hint"), state.soundOn, actions.toggleSound),
      toggle(t("code.hide"), t("code.hint"), state.codeHidden, actions.toggleCode),
      you.host && button([icon("crown"), t("settings")], () => openSettings(state, actions)),
      you.seats.length > 0 &&
        button([icon("plus"), t("seat.add")], () => openNewSeat(state, actions)),
      state.watching && button([icon("phone"), t("seat.take")], play),
      h("a.button.quiet", { href: "./" }, t("home")),
      h("h3", null, t("players")),
      h("p.small", null, `${t("watchers", { count: room.watchers })} · ${tones}`),
      h("ol.seats", null, seats),
    ];
    return { title: t("menu"), content };
  });
}
