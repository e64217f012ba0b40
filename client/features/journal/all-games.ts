// A dialog about every page of the journal. It reads them afresh, and shows all or nothing.

import { errorCode } from "../../connection/errors.ts";
import type { Journal, JournalGame } from "../../generated/protocol.ts";
import { type Child, h } from "../../lib/dom.ts";
import { errorText, t } from "../../lib/i18n.ts";
import { withEarlierPage } from "../../state/journal.ts";
import type { RoomState } from "../../state/room-state.ts";
import { button } from "../../ui/controls.ts";
import { openDialog } from "../../ui/screen/dialog.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { withLatestNote } from "./notes.ts";

export function openWithAllGames(
  state: RoomState,
  title: string,
  draw: (games: JournalGame[]) => Child,
) {
  let read: Journal | null = null;
  let [error, closed] = ["", false];

  const readAll = async () => {
    error = "";
    try {
      while (!closed && (!read || read.more)) {
        redraw();
        read = await withEarlierPage(state, read);
      }
    } catch (failure) {
      error = errorCode(failure);
    }
    redraw();
  };

  const content = () => {
    if (error) {
      return [h("p.warning", { role: "alert" }, errorText(error)), button(t("retry"), readAll)];
    }
    if (!read || read.more) return h("p", { role: "status" }, t("journal.loading"));
    return draw(read.games.map((game) => withLatestNote(state, game)));
  };

  const stop = () => {
    closed = true;
  };
  openDialog(() => ({ title, content: content() }), stop);
  readAll();
}
