// A line of explanation from whoever was revealed, and the others' reactions.

/** @import {Actions} from "../../state/actions" */
/** @import {RoomState} from "../../state/room-state.js" */
import { MAX_LINE, REACTIONS } from "../../generated/constants.js";
import { h } from "../../lib/dom.js";
import { t } from "../../lib/i18n.js";
import { icon } from "../../ui/art.js";
import { bindValue, button, field, form, iconButton } from "../../ui/controls.js";
import { pawn } from "../../ui/players.js";
import { closeDialog, openDialog } from "../../ui/screen.js";

/**
 * What has been said about a player's vote.
 * @param {RoomState} state
 * @param {string} seat
 */
export function talkAbout(state, seat) {
  const line = state.room.lines.find((one) => one.seat === seat);
  const reactions = state.room.reactions
    .filter((one) => one.target === seat)
    .map(({ by, reaction }) => {
      const { name, colour } = state.person(by);
      const label = t("news.line", { name, text: t(`reaction.${reaction}`) });
      const props = { key: by + reaction, role: "img", "aria-label": label, title: label };
      return h("span.reaction", props, pawn(colour), icon(`react-${reaction}`));
    });
  return [
    line && h("q.line", { dir: "auto" }, line.text),
    reactions.length > 0 && h("span.reactions", null, reactions),
  ];
}

/**
 * @param {RoomState} state
 * @param {Actions} actions
 * @param {string} seat
 */
export function explainButton(state, actions, seat) {
  return (
    state.holds(seat) &&
    button([icon("speech"), t("explain")], () => openExplain(state, actions, seat))
  );
}

/**
 * @param {RoomState} state
 * @param {Actions} actions
 * @param {string} target
 * @param {() => void} [after]
 */
export function reactionBar(state, actions, target, after) {
  const [seat] = state.you.seats;
  if (!seat || state.shared) return null;

  const sent = state.room.reactions.find((one) => one.by === seat && one.target === target);
  const buttons = REACTIONS.map((reaction) => {
    const react = () => {
      actions.send("react", { seat, target, reaction });
      after?.();
    };
    const label = [icon(`react-${reaction}`), t(`reaction.${reaction}`)];
    return button(label, react, { "aria-pressed": sent?.reaction === reaction });
  });
  return h(
    ".reaction-bar",
    { role: "group", "aria-label": t("react.to", { name: state.name(target) }) },
    buttons,
  );
}

/**
 * In a list of votes: explain one's own, or react to another's.
 * @param {RoomState} state
 * @param {Actions} actions
 * @param {string} seat
 */
export function answerButton(state, actions, seat) {
  const name = state.name(seat);
  if (state.holds(seat)) {
    return iconButton("speech", t("explain.as", { name }), () => openExplain(state, actions, seat));
  }

  const title = t("react.to", { name });
  const open = () =>
    openDialog(() => ({ title, content: reactionBar(state, actions, seat, closeDialog) }));
  return state.you.seats.length === 1 && iconButton("react-laugh", title, open);
}

/**
 * In a dialog, so that the game can move on behind it without clearing what is typed.
 * @param {RoomState} state
 * @param {Actions} actions
 * @param {string} seat
 */
function openExplain(state, actions, seat) {
  const draft = { text: state.room.lines.find((one) => one.seat === seat)?.text ?? "" };
  const send = async () => (await actions.send("explain", { seat, ...draft })) && closeDialog();
  const props = { required: true, autofocus: true, maxlength: MAX_LINE, enterkeyhint: "send" };

  openDialog(() => ({
    title: t("explain"),
    content: form(
      send,
      field(t("explain.label"), { ...props, autocomplete: "off", ...bindValue(draft, "text") }),
      h("button.button.primary", null, t("explain.send")),
    ),
  }));
}
