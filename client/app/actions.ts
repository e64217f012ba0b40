import type { CommandType } from "../connection/commands.ts";
import type { Connection } from "../connection/connection.ts";
import { errorText } from "../lib/i18n.ts";
import { browserStorage, tabStorage } from "../lib/storage.ts";
import { hush } from "../lib/voice.ts";
import type { Actions } from "../state/actions.ts";
import { toggleHiddenCode } from "../state/hidden-code.ts";
import { journalOf, openJournal } from "../state/journal.ts";
import type { RoomState } from "../state/room-state.ts";
import { closeDialog } from "../ui/screen/dialog.ts";
import { redraw } from "../ui/screen/redraw.ts";
import { toast } from "../ui/screen/toast.ts";
import { dialogActions } from "./dialogs.ts";
import { chime, speak } from "./sound.ts";

export function createActions(state: RoomState, connection: Connection): Actions {
  const send = async (type: CommandType, fields: object = {}) => {
    const refusal = await connection.send(type, fields);
    if (refusal) toast(errorText(refusal.code));
    return !refusal;
  };

  const actions: Actions = {
    ask: (type, ...[fields]) => connection.send(type, fields ?? {}),
    send: (type, ...[fields]) => send(type, fields),
    move: (type, ...[fields]) => send(type, { ...fields, step: state.room.step }),

    skipRound(seat) {
      // Sitting straight back in means playing again from the next round.
      actions.move("sit_out", { seat });
      actions.send("sit_in", { seat });
      actions.putDown();
    },

    setLocal(change) {
      Object.assign(state.local, change);
      redraw();
    },

    putDown() {
      actions.setLocal({ holder: undefined, peeking: false, picked: undefined });
    },

    setWatching(wanted) {
      browserStorage.set(`watching.${state.code}`, wanted || null);
      redraw();
    },

    setFirstPlayer(seat) {
      tabStorage.set(`first.${state.code}`, seat);
      redraw();
    },

    toggleCode() {
      toggleHiddenCode(state.code);
      redraw();
    },

    switchBack() {
      connection.switchBack();
      location.reload();
    },

    toggleSound() {
      browserStorage.set("sound", !state.soundOn);
      hush();
      chime(state, "turn");
      redraw();
    },

    openJournal() {
      const open = () => {
        openJournal(state).then(redraw);
        closeDialog();
      };
      if (journalOf(state)) open();
      else actions.asAdult(open);
    },

    chime: (cue) => chime(state, cue),
    speak: (text, options) => speak(state, text, options),
    ...dialogActions(state, () => actions),
  };
  return actions;
}
