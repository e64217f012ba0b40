// What a host sets: tones, decks, the kind of game, and who gets in.

/** @import {Actions} from "../../state/actions" */
/** @import {RoomState} from "../../state/room-state.js" */
/** @import {Fields} from "../../transport/commands" */
import { MAX_DECKS, ROUNDS } from "../../generated/constants.js";
import { h } from "../../lib/dom.js";
import { errorText, t } from "../../lib/i18n.js";
import { ownDecks } from "../../state/own-decks.js";
import { isBetweenGames } from "../../state/phases.js";
import { info } from "../../transport/api.js";
import { toneLabel } from "../../ui/cards.js";
import {
  AS_TYPED,
  bindValue,
  button,
  chip,
  confirmButton,
  field,
  form,
  toggle,
} from "../../ui/controls.js";
import { deckName } from "../../ui/deck-name.js";
import { openDialog, redraw, toast } from "../../ui/screen.js";

/** @param {RoomState} state */
export function deckWarning({ room }) {
  const count = room.situations + (room.writing ? room.written : 0);
  return count < ROUNDS && h("p.warning", null, t("deck.few", { count }));
}

/**
 * @param {RoomState} state
 * @param {Actions} actions
 */
export function tonePicker(state, actions) {
  const on = wanted(state, "tones", state.room.tones);
  const chips = info.tones.map((tone) => {
    const tones = flipped(on, tone);
    const flip = () =>
      tones.length ? actions.send("configure", { tones }) : toast(t("tones.one"));
    return chip(toneLabel(tone), on.includes(tone), flip);
  });
  return h(".chips", { role: "group", "aria-label": t("tones") }, chips);
}

/**
 * @param {RoomState} state
 * @param {Actions} actions
 */
export function openSettings(state, actions) {
  const pasted = { link: "" };
  openDialog(() => {
    const { room, you } = state;
    if (!you.host) return null;

    const option = (/** @type {"talking" | "writing" | "locked"} */ name) =>
      toggle(
        t(`settings.${name}`),
        t(`settings.${name}.hint`),
        wanted(state, name, room[name]),
        (on) => actions.send("configure", { [name]: on }),
      );
    const betweenGames = isBetweenGames(room);

    const content = [
      h("h3", null, t("tones")),
      tonePicker(state, actions),
      !betweenGames && h("p.small", null, t("settings.next_card")),
      option("talking"),
      option("writing"),
      betweenGames && deckPicker(state, actions, pasted),
      h("h3", null, t("settings.door")),
      option("locked"),
      you.watchers.map((watcher) => watcherRow(actions, watcher)),
      !betweenGames && confirmButton(t("end"), t("end.sure"), () => actions.send("end")),
      confirmButton(t("delete"), t("delete.sure"), () => actions.send("delete")),
    ];
    return { title: t("settings"), content };
  });
}

/**
 * @param {RoomState} state
 * @param {Actions} actions
 * @param {{link: string}} pasted
 */
function deckPicker(state, actions, pasted) {
  const own = ownDecks();
  const known = new Map([...info.decks, ...own, ...state.room.decks].map((one) => [one.id, one]));
  const on = wanted(
    state,
    "decks",
    state.room.decks.map((one) => one.id),
  );

  const use = async (/** @type {string[]} */ decks) => {
    if (decks.length >= 1 && decks.length <= MAX_DECKS) return actions.send("configure", { decks });
    toast(t("deck.how_many"));
    return false;
  };
  const add = async () => {
    const id = pasted.link.match(/\b[0-9a-f]{16}\b/)?.[0];
    if (!id) toast(errorText("no_such_deck"));
    else if (await use([...new Set([...on, id])])) pasted.link = "";
    redraw();
  };

  return [
    h("h3", null, t("settings.decks")),
    [...known.values()].map((deck) =>
      toggle(deckName(deck), "", on.includes(deck.id), () => use(flipped(on, deck.id))),
    ),
    deckWarning(state),
    form(
      add,
      field(t("deck.link"), {
        ...AS_TYPED,
        autocapitalize: "none",
        required: true,
        ...bindValue(pasted, "link"),
      }),
      h("button.button", null, t("deck.add")),
    ),
    h("a.button.quiet", { href: "decks" }, t("deck.make")),
  ];
}

/**
 * @param {Actions} actions
 * @param {{device: string, away: boolean}} watcher
 */
function watcherRow(actions, { device, away }) {
  const label = t(away ? "watcher.away" : "watcher", { number: device.slice(1) });
  const remove = () => actions.send("remove", { device });
  return h(".note", { key: device }, h("p", null, label), button(t("remove"), remove));
}

/**
 * A setting as it will be once this device's taps have arrived, so that quick taps add up.
 * @template T
 * @param {RoomState} state
 * @param {keyof Fields<"configure">} name
 * @param {T} current
 * @returns {T}
 */
function wanted(state, name, current) {
  const sent = state
    .pending("configure")
    .filter((one) => name in one)
    .at(-1);
  return sent ? /** @type {T} */ (sent[name]) : current;
}

/**
 * @template T
 * @param {T[]} items
 * @param {T} item
 */
function flipped(items, item) {
  return items.includes(item) ? items.filter((one) => one !== item) : [...items, item];
}
