// Putting a device out of the room.

import { h } from "../../lib/dom.ts";
import { formatList, t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import { askToConfirm, button } from "../../ui/controls.ts";
import { deviceName } from "../../ui/devices.ts";
import { openDialog } from "../../ui/screen/dialog.ts";

/** It locks the room too, or the code would let them straight back in. */
export function removeButton(
  state: RoomState,
  actions: Actions,
  name: string,
  whom: { seat: string } | { device: string },
) {
  const ask = () => {
    const lock = !state.room.locked;
    const what = "seat" in whom ? t("remove.seats") : t("remove.watcher");
    askToConfirm(t("remove.title", { name }), lock ? `${what} ${t("remove.locks")}` : what, {
      [t("remove")]: () => actions.send("remove", { ...whom, lock }),
    });
  };
  return button(t("remove"), ask, { class: "grave" });
}

export function openDevices(state: RoomState, actions: Actions) {
  openDialog(() => {
    const content = deviceList(state, actions);
    return content ? { title: t("devices"), content } : null;
  });
}

/** The other owners, and those with no seat. A player is removed from their seat's menu. */
export function deviceList(state: RoomState, actions: Actions) {
  const { owners, watchers, device: me } = state.you;
  const seated = owners.filter((one) => one.seats.length > 0 && one.device !== me);
  const devices = [
    ...seated.map((one) => ({ ...one, owner: true, away: false })),
    ...watchers.map((one) => ({ ...one, seats: [] })),
  ];

  const rows = devices.map(({ device, kind, seats, owner, away }) => {
    const name = deviceName({ device, kind });
    const players = state.mode.hasNames && formatList(state.names(seats));
    const label = [name, players, owner && t("device.owner"), away && t("status.away")];
    const remove = removeButton(
      state,
      actions,
      name,
      seats.length ? { seat: seats[0] } : { device },
    );
    return h("li", { key: device }, h("p", null, label.filter(Boolean).join(" · ")), remove);
  });
  return rows.length > 0 && [h("ul.devices", null, rows), h("p.small", null, t("devices.hint"))];
}
