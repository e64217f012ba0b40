/** @import {Actions} from "../state/actions" */
/** @import {RoomState} from "../state/room-state.js" */
import { t } from "../lib/i18n.js";
import { button } from "./controls.js";

/**
 * @param {RoomState} state
 * @param {Actions} actions
 * @param {string} label
 */
export function startButton(state, actions, label) {
  const start = () => actions.move("start", { first: state.firstPlayer });
  const props = { key: "start", class: "primary", disabled: state.you.may !== "start" };
  return button(props.disabled ? t("lobby.need_two") : label, start, props);
}
