// The actions that open a room's menu and its other dialogs, which load at the first tap.

/** @import {Actions} from "../state/actions" */
/** @import {RoomState} from "../state/room-state.js" */
import { errorText } from "../lib/i18n.js";
import { toast } from "../ui/screen.js";
import { lazyFeature, reloadWhenReachable } from "./loading.js";

const menu = lazyFeature("menu", () => import("../features/menu/index.js"));

/**
 * @param {RoomState} state
 * @param {() => Actions} actions
 */
export function dialogActions(state, actions) {
  /** @param {(dialogs: NonNullable<typeof menu.module>) => unknown} open */
  const withMenu = (open) => {
    // A download that fails costs a reload, so none is tried while the network is known to be down.
    if (!menu.module && state.connection.status !== "online") return toast(errorText("offline"));
    menu.load().then(open, () => {
      toast(errorText("offline"));
      reloadWhenReachable();
    });
  };

  return {
    openMenu: () => withMenu((one) => one.openMenu(state, actions())),
    openSettings: () => withMenu((one) => one.openSettings(state, actions())),
    openWays: () => withMenu((one) => one.openWays(state, actions())),
    openOwnerLink: () => withMenu((one) => one.openOwnerLink(state)),
    openReview: () => withMenu((one) => one.openReview(state, actions())),
    openWrite: () => withMenu((one) => one.openWrite(state, actions())),
    openClaim: () => withMenu((one) => one.openClaim(state, actions())),
    openNewSeat: () => withMenu((one) => one.openNewSeat(state, actions())),
    openSeat: (/** @type {string} */ seat) =>
      withMenu((one) => one.openSeat(state, actions(), seat)),
    useDeck: (/** @type {string} */ id) => withMenu((one) => one.useDeck(state, actions(), id)),
  };
}
