// Slipping one's own situations into the next game.

/** @import {SituationView, Tone} from "../generated/protocol" */
/** @import {Actions} from "../state/actions" */
/** @import {RoomState} from "../state/room-state.js" */
import { MAX_WRITTEN } from "../generated/constants.js";
import { h } from "../lib/dom.js";
import { errorText, t } from "../lib/i18n.js";
import { icon } from "./art.js";
import { toneLabel } from "./cards.js";
import { bindValue, button, chip, field, form, iconButton } from "./controls.js";
import { openDialog, redraw, toast } from "./screen.js";

/** Outlives the dialog, so that a game that starts early loses nothing. */
const newDraft = () => ({ text: "", tone: "light", sending: false });

/**
 * @param {RoomState} state
 * @param {Actions} actions
 */
export function writeButton(state, actions) {
  const offered = state.room.writing && state.you.seats.length > 0;
  return offered && button([icon("pencil"), t("write")], () => openWrite(state, actions));
}

/**
 * @param {RoomState} state
 * @param {Actions} actions
 */
function openWrite(state, actions) {
  const draft = state.pageState(newDraft);
  openDialog(() => {
    const { room, you } = state;
    const tone = room.tones.find((one) => one === draft.tone) ?? room.tones[0];
    const choose = (/** @type {string} */ one) => {
      draft.tone = one;
      redraw();
    };
    const props = { required: true, autofocus: true, maxlength: MAX_WRITTEN, rows: 3 };

    const content = [
      room.writing
        ? h("p.small", null, t("write.hint"))
        : h("p.warning", null, errorText("writing_off")),
      form(
        () => write(state, actions, tone),
        field(
          t("write.label"),
          { ...props, placeholder: t("write.example"), ...bindValue(draft, "text") },
          "textarea",
        ),
        h(
          ".chips",
          { role: "group", "aria-label": t("tones") },
          room.tones.map((one) => chip(toneLabel(one), one === tone, () => choose(one))),
        ),
        h("button.button.primary", null, t("write.add")),
      ),
      // On a shared device, the next person to hold it is not the author.
      !state.shared &&
        h(
          "ul.written",
          null,
          you.written.map((one) => written(actions, one)),
        ),
    ];
    return { title: t("write"), content };
  });
}

/**
 * @param {RoomState} state
 * @param {Actions} actions
 * @param {Tone} tone
 */
async function write(state, actions, tone) {
  const draft = state.pageState(newDraft);
  if (draft.sending) return;
  draft.sending = true;
  const typed = draft.text;
  const text = typed.replace(/\s*\n\s*/g, " ");

  // A shared device draws on each of its seats' allowance in turn.
  let refusal = null;
  for (const seat of state.you.seats) {
    refusal = await actions.ask("write", { seat, tone, text });
    if (refusal?.code !== "too_many_written") break;
  }

  draft.sending = false;
  // On a slow network, the next one may be half typed already.
  if (!refusal && draft.text === typed) draft.text = "";
  toast(refusal ? errorText(refusal.code) : t("write.done"));
}

/**
 * @param {Actions} actions
 * @param {SituationView} situation
 */
function written(actions, { id, text }) {
  const remove = () => id && actions.send("unwrite", { situation: id });
  return h(
    "li",
    { key: id },
    h("p", { dir: "auto" }, text),
    iconButton("trash", t("write.remove"), remove),
  );
}
