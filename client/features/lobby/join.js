/** @import {ErrorMessage} from "../../generated/protocol" */
/** @import {Actions} from "../../state/actions" */
/** @import {RoomState} from "../../state/room-state.js" */
/** @import {Scene} from "../../ui/frame.js" */
import { h } from "../../lib/dom.js";
import { errorText, t } from "../../lib/i18n.js";
import { browserStorage } from "../../lib/storage.js";
import { icon } from "../../ui/art.js";
import { fan } from "../../ui/cards.js";
import { AS_TYPED, bindValue, button, field, form } from "../../ui/controls.js";
import { absence, nameTag, pawn } from "../../ui/players.js";
import { closeDialog, openDialog, redraw, toast } from "../../ui/screen.js";

/** The name being typed, and what was wrong with it. */
const newNameForm = () => ({
  name: browserStorage.get("name", ""),
  refusal: /** @type {ErrorMessage | null} */ (null),
});

/** @param {RoomState} state */
export function clearNameForm(state) {
  Object.assign(state.pageState(newNameForm), { name: "", refusal: null });
}

/**
 * @param {RoomState} state
 * @param {Actions} actions
 * @returns {Scene}
 */
export function joinScene(state, actions) {
  const { room, you } = state;
  if (you.claim) {
    const { name, colour } = state.person(you.claim);
    return {
      name: "join",
      title: t("claim.waiting", { name }),
      hint: t("claim.hint", { number: you.device.slice(1) }),
      stage: h("p.ticket", { "aria-hidden": true }, pawn(colour), you.device.slice(1)),
      actions: button(t("cancel"), () => actions.send("claim")),
    };
  }

  const watch = () => actions.setWatching(true);
  return {
    name: "join",
    title: t("join.title"),
    hint: t(state.lostSeat ? "join.lost" : "tagline"),
    stage: [nameForm(state, actions, t("join.name"), t("join.go")), fan()],
    actions: [
      button([icon("tv"), t("join.watch")], watch),
      room.players.length > 0 &&
        button(t("claim.mine"), () => openClaim(state, actions), { class: "quiet" }),
    ],
  };
}

/**
 * @param {RoomState} state
 * @param {Actions} actions
 * @param {string} label
 * @param {string} action
 */
export function nameForm(state, actions, label, action) {
  const joining = state.pageState(newNameForm);
  const taken = state.room.players.find((one) => one.seat === joining.refusal?.seat);

  const sit = async () => {
    if (state.pending("sit").length) return;
    const { name } = joining;
    const first = !state.you.seats.length;
    joining.refusal = await actions.ask("sit", { name });
    if (!joining.refusal && first) browserStorage.set("name", name.trim());
    if (!joining.refusal && joining.name === name) joining.name = "";
    redraw();
  };
  const props = { ...AS_TYPED, autocapitalize: "words", enterkeyhint: "go", maxlength: 200 };

  return form(
    sit,
    field(label, { ...props, required: true, autofocus: true, ...bindValue(joining, "name") }),
    h("button.button.primary", null, action),
    h("p.warning", { role: "alert" }, joining.refusal && errorText(joining.refusal.code)),
    taken &&
      !state.holds(taken.seat) &&
      button(t("claim.offer", { name: taken.name }), () => claim(state, actions, taken.seat)),
  );
}

/**
 * @param {RoomState} state
 * @param {Actions} actions
 */
function openClaim(state, actions) {
  openDialog(() => {
    const seats = state.room.players.map((one) =>
      button([nameTag(one), absence(one)], () => claim(state, actions, one.seat), {
        key: one.seat,
      }),
    );
    return { title: t("claim.mine"), content: [h("p", null, t("claim.which")), seats] };
  });
}

/**
 * @param {RoomState} state
 * @param {Actions} actions
 * @param {string} seat
 */
async function claim(state, actions, seat) {
  state.pageState(newNameForm).refusal = null;
  closeDialog();
  // A device that already has a seat stays on the game, and has no waiting screen.
  if ((await actions.send("claim", { seat })) && state.you.seats.length) {
    toast(t("claim.hint", { number: state.you.device.slice(1) }));
  }
}
