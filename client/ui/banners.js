/** @import {Actions} from "../state/actions" */
/** @import {RoomState} from "../state/room-state.js" */
import { h } from "../lib/dom.js";
import { t } from "../lib/i18n.js";
import { button } from "./controls.js";

/**
 * These float over the page, so that they move nothing.
 * @param {RoomState} state
 * @param {Actions} actions
 */
export function banners(state, actions) {
  const { status, storeDown } = state.connection;
  const offline = status !== "online" && t(status === "blocked" ? "link.blocked.why" : "link.lost");
  const trouble = storeDown ? t("link.store") : offline;
  const pending = state.connection.pending.length > 0 && t("link.pending");

  const claims = state.you.claims.slice(0, 1).map((claim) =>
    h(
      ".banner",
      { key: claim.device },
      h(
        "p",
        null,
        t("claim.asks", { name: state.name(claim.seat), number: claim.device.slice(1) }),
      ),
      button(t("claim.deny"), () => actions.send("deny", claim)),
      button(t("claim.approve"), () => actions.send("approve", claim), { class: "primary" }),
    ),
  );
  return h(
    "aside.banners",
    { class: trouble && "troubled", "aria-label": t("news") },
    h("div", { role: "status" }, trouble && h("p.banner.trouble", null, trouble, " ", pending)),
    claims,
  );
}
