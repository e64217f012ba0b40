// The one place for all that isn't the game itself.

import { type Child, h } from "../../lib/dom.ts";
import { formatList, t } from "../../lib/i18n.ts";
import { SERVERLESS } from "../../lib/serverless.ts";
import type { Actions } from "../../state/actions.ts";
import { unseenReveal } from "../../state/catching-up.ts";
import { isBetweenGames } from "../../state/phases.ts";
import type { RoomState } from "../../state/room-state.ts";
import { can } from "../../state/settings.ts";
import { icon } from "../../ui/art.ts";
import { button, confirmButton, languagePicker, toggle } from "../../ui/controls.ts";
import { deviceNumber } from "../../ui/devices.ts";
import { invite } from "../../ui/invite.ts";
import { hasLargeText, setLargeText } from "../../ui/large-text.ts";
import { whyNoSeat } from "../../ui/name-form.ts";
import {
  hasOwnLink,
  journalButton,
  newSeatButton,
  ownLinkButton,
  remindersButton,
  writeButton,
} from "../../ui/room-buttons.ts";
import { closeDialog, openDialog } from "../../ui/screen/dialog.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { seatList } from "../../ui/seat-list.ts";
import { tonePicker } from "./game.ts";
import { refreshDecks } from "./offered-decks.ts";
import { section, settings } from "./settings.ts";
import { voicePicker } from "./voice-picker.ts";

/** @param ofMode The mode's own controls. If it has some, the way to end its game is among them. */
export function openMenu(state: RoomState, actions: Actions, ofMode: () => Child) {
  if (state.you.host) refreshDecks(state);
  let wasRevealing = isRevealing(state);

  openDialog(() => {
    // It would hide a reveal that begins. Only someone who is typing is left in peace.
    const revealBegins = isRevealing(state) && !wasRevealing;
    wasRevealing = isRevealing(state);
    if (revealBegins && !document.activeElement?.closest(".field")) return null;

    const { room, you, mode } = state;
    const own = ofMode();
    // Only these are listed by number on an owner's screen.
    const numbered = !mode.hasNames || !you.seats.length || (you.owner && you.owners.length > 1);
    const content = [
      own,
      tonePicker(state, actions),
      h(
        ".sections",
        null,
        !SERVERLESS &&
          section("menu.invite", [
            invite(state, true, true),
            toggle(t("code.hide"), t("code.hint"), state.codeHidden, actions.toggleCode),
          ]),
        mode.hasNames && section("players", players(state, actions)),
        settings(state, actions),
      ),
      toggle(t("sound"), t("sound.hint"), state.soundOn, actions.toggleSound),
      state.soundOn && voicePicker(actions),
      toggle(t("large_text"), t("large_text.hint"), hasLargeText(), enlarge),
      languagePicker(),
      h(".row", null, shortcuts(state, actions)),
      h(
        ".row",
        { key: "ways out" },
        h("a.button.quiet", { href: "./" }, t("home")),
        !own &&
          can(state, "end") &&
          !isBetweenGames(room) &&
          confirmButton(t("end"), t("end.sure"), () => actions.send("end")),
        can(state, "delete") &&
          confirmButton(t("delete"), t("delete.sure"), () => actions.send("delete")),
      ),
      SERVERLESS && invite(state, true, true),
      !SERVERLESS &&
        numbered &&
        h("p.small", null, t("device.this", { number: deviceNumber(you.device) })),
    ];
    return { title: room.title ? h("bdi", null, room.title) : t("menu"), content };
  });
}

function isRevealing(state: RoomState) {
  return state.revealing === "beat" || unseenReveal(state) !== null;
}

function enlarge(wanted: boolean) {
  setLargeText(wanted);
  redraw();
}

function players(state: RoomState, actions: Actions) {
  const { room, you } = state;
  const mayAdd = you.seats.length > 0 && !whyNoSeat(state);
  const tones = formatList(room.tones.map((tone) => t(`tone.${tone}`)));
  return [
    seatList(state, actions),
    mayAdd && newSeatButton(actions),
    h("p.small", null, !SERVERLESS && `${t("watchers", { count: room.watchers })} · `, tones),
  ];
}

function shortcuts(state: RoomState, actions: Actions) {
  const { room } = state;
  const name = state.connection.formerName;
  const play = () => {
    actions.setWatching(false);
    closeDialog();
  };
  return [
    state.watching && button([icon("phone"), t("seat.take")], play),
    !SERVERLESS &&
      can(state, "invite_owner") &&
      button([icon("crown"), t("owner.phone")], actions.openLeadCode),
    (isBetweenGames(room) || room.pace === "daily") &&
      state.mode.hasNames &&
      writeButton(state, actions),
    journalButton(state, actions),
    hasOwnLink(state) && ownLinkButton(actions),
    room.phase !== "lobby" && remindersButton(state, actions),
    name && button(t("own_link.switch_back", { name }), actions.switchBack),
  ];
}
