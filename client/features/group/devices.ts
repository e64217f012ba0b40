// The group's devices, as the leader sees them: head counts, and nothing of who has voted.

import { errorCode } from "../../connection/errors.ts";
import type { DeviceRow } from "../../generated/protocol.ts";
import { h } from "../../lib/dom.ts";
import { errorText, t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import { maySet, wanted } from "../../state/settings.ts";
import { askToConfirm, button } from "../../ui/controls.ts";
import { deviceName } from "../../ui/devices.ts";
import { openDialog } from "../../ui/screen/dialog.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { headCounts, MOST_SHARING } from "./join.ts";
import { groupOf } from "./roles.ts";

export function openDevices(state: RoomState, actions: Actions) {
  const list = { rows: [] as DeviceRow[], failure: "", loadedFor: "", loading: false };
  const load = async (counts: string) => {
    Object.assign(list, { loadedFor: counts, loading: true, failure: "" });
    try {
      list.rows = await state.connection.devices();
    } catch (error) {
      list.failure = errorCode(error);
    }
    list.loading = false;
    redraw();
  };

  openDialog(() => {
    const { room, you } = state;
    // A view has no list of devices, so the list is fetched again when these counts change.
    const counts = [groupOf(state).present, room.watchers, room.per_device].join();
    if (counts !== list.loadedFor && !list.loading) load(counts);

    const others = list.rows.filter(({ device }) => device !== you.device);
    const content = [
      sharing(state, actions),
      you.silences > 0 &&
        h(
          ".note",
          null,
          h("p", null, t("lead.muted", { count: you.silences })),
          button(t("lead.unmute"), () => actions.send("unsilence")),
        ),
      others.length > 0 && h("p.small", null, t("lead.devices.hint")),
      h(
        "ul.group-devices",
        null,
        others.map((one) => row(state, actions, one)),
      ),
      list.failure && [
        h("p.warning", { role: "alert" }, errorText(list.failure)),
        button(t("retry"), () => load(counts)),
      ],
    ];
    // From the top, so that a newcomer moves none of the others.
    return { title: t("lead.devices"), content, place: "top" };
  });
}

function sharing(state: RoomState, actions: Actions) {
  const most = wanted(state, "per_device", state.room.per_device);
  const choose = (per_device: number) => actions.send("configure", { per_device });
  const canChange = maySet(state, "per_device");
  return [
    h("h3", null, t("lead.per_device")),
    canChange && headCounts(MOST_SHARING, most, choose),
    h("p.small", null, t(canChange ? "lead.per_device.hint" : "lead.per_device.later")),
  ];
}

function row(state: RoomState, actions: Actions, { device, kind, seats, owner }: DeviceRow) {
  const name = deviceName({ device, kind });
  const holders = owner ? t("lead.devices.owner") : t("group.sharing", { count: seats });
  const remove = async () => {
    await actions.send("remove", { device, lock: true });
    openDevices(state, actions);
  };
  const ask = () => askToConfirm(name, t("lead.remove.hint"), { [t("lines.remove")]: remove });

  return h(
    "li",
    { key: device },
    h("p", null, `${name} · ${holders}`),
    button(t("lead.remove"), ask, { class: "grave" }),
  );
}
