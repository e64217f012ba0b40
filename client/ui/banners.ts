import type { ClaimView, OwnerView } from "../generated/protocol.ts";
import { h } from "../lib/dom.ts";
import { formatList, t } from "../lib/i18n.ts";
import type { Actions } from "../state/actions.ts";
import { earlierResult } from "../state/catching-up.ts";
import { knowOwner, newOwners } from "../state/new-owners.ts";
import type { RoomState } from "../state/room-state.ts";
import { button } from "./controls.ts";
import { deviceName } from "./devices.ts";
import { redraw } from "./screen/redraw.ts";

export function banners(state: RoomState, actions: Actions) {
  const { status, storeDown } = state.connection;
  const offline = status !== "online" && t(status === "blocked" ? "link.blocked.why" : "link.lost");
  // Someone who is still reading the last game's result can't see that the next has begun.
  const awaited = earlierResult(state) && state.isAwaited;
  const trouble = storeDown ? t("link.store") : offline || (awaited && t("news.awaited"));
  const pending = state.connection.pending.length > 0 && t("link.pending");

  return h(
    "aside.banners",
    { "aria-label": t("news") },
    h(
      ".troubles",
      { role: "status" },
      trouble && h("p.banner.trouble", null, trouble, " ", pending),
    ),
    h(
      ".requests",
      null,
      state.you.claims.map((claim) => claimBanner(state, actions, claim)),
      newOwners(state).map((owner) => ownerBanner(state, actions, owner)),
    ),
  );
}

function claimBanner(state: RoomState, actions: Actions, claim: ClaimView) {
  const { device, seat, also, name, number } = claim;
  const values = { name, names: formatList([seat, ...also].map((one) => state.name(one))) };
  const wants = state.holds(seat) ? "claim.wants.yours" : "claim.wants";
  // A group's screen is a projector, where a typed name could be any joke.
  const knocks = state.mode.hasNames ? "claim.knocks" : "claim.knocks.unnamed";
  const approve = () => actions.send("approve", { device, seat });
  return h(
    ".banner",
    { key: `${device} ${seat} ${also}` },
    h("p", null, h("b.request-number", null, number), t(seat ? wants : knocks, values)),
    button(t("claim.deny"), () => actions.send("deny", { device, seat })),
    button(t(seat ? "claim.approve" : "claim.let_in"), () => actions.asAdult(approve)),
  );
}

function ownerBanner(state: RoomState, actions: Actions, owner: OwnerView) {
  const { device, sign_ins } = owner;
  const own = device === state.you.device;
  const news = own ? "owner.new.yours" : sign_ins > 1 ? "owner.new.browser" : "owner.new";
  const known = () => {
    knowOwner(state, device, sign_ins);
    redraw();
  };
  return h(
    ".banner",
    { key: `owner ${device}`, role: "status" },
    h("p", null, t(news, { device: deviceName(owner) })),
    button(t("owner.new.unknown"), own ? actions.openOwnLink : actions.openDevices),
    button(t("owner.new.fine"), () => actions.asAdult(known)),
  );
}
