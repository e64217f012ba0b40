// A room's past games, for an owner and for those who played them.

import type { JournalGame, PastRound } from "../../generated/protocol.ts";
import { h } from "../../lib/dom.ts";
import { errorText, t } from "../../lib/i18n.ts";
import { SERVERLESS } from "../../lib/serverless.ts";
import type { Actions } from "../../state/actions.ts";
import { closeJournal, journalOf, type OpenJournal, readEarlier } from "../../state/journal.ts";
import type { RoomState } from "../../state/room-state.ts";
import { can } from "../../state/settings.ts";
import { icon } from "../../ui/art.ts";
import { askToConfirm, button } from "../../ui/controls.ts";
import type { Scene } from "../../ui/frame.ts";
import { ownMachine } from "../../ui/own-machine.ts";
import { closeDialog } from "../../ui/screen/dialog.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { talkButton } from "../../ui/talk-button.ts";
import { openDownload } from "./download.ts";
import { entries, gameDetails, longDate, summary, timeline } from "./entry.ts";
import { forgetErasedNotes, noteField, resumeNotes } from "./notes.ts";
import { openWeeks } from "./weeks.ts";

/** The games that the reader has opened or closed. */
const newFolds = () => new Map<number, boolean>();
const begun = new WeakSet<OpenJournal>();

export function scene(state: RoomState, actions: Actions): Scene {
  const { room } = state;
  const journal = journalOf(state) as OpenJournal;
  const { read } = journal;
  const games = timeline(read?.games ?? []);
  const title = room.title ? t("journal.of", { title: room.title }) : t("journal");

  const isChildrensAdult = state.forChildren && can(state, "keep_journal");
  if (isChildrensAdult && !begun.has(journal)) onOpenedByAdult(state, actions, journal);

  const back = () => {
    closeJournal(state);
    redraw();
  };
  const clear = async () => {
    if (!(await actions.send("clear_journal"))) return;
    forgetErasedNotes(state);
    if (journalOf(state)) actions.openJournal();
  };
  const [label, sure] = [t("journal.clear"), t("journal.clear.sure")];
  const consequence = isChildrensAdult ? `${sure} ${t("journal.clear.notes")}` : sure;
  // The journal may have been left open, so erasing it takes the adult check again.
  const askToClear = () =>
    actions.asAdult(() => askToConfirm(label, consequence, { [label]: clear }));

  return {
    name: "journal",
    past: true,
    yours: room.waiting_for.some((seat) => state.holds(seat)),
    title,
    hint: !SERVERLESS && !!read && t("journal.kept", { date: longDate(read.kept_until) }),
    stage: [
      games.length > 0 && ownMachine.besideJournal(true),
      entries(
        games,
        room.pace === "daily",
        (game, n) => entry(state, actions, game, n === 0),
        talkButtons(state, actions),
      ),
      foot(state, journal, games.length > 0),
      can(state, "keep_journal") &&
        games.some(({ over }) => over) &&
        button(label, askToClear, { class: "grave" }),
    ],
    actions: [
      isChildrensAdult &&
        games.some(({ people }) => people.length) &&
        button(t("weeks"), () => openWeeks(state)),
      games.length > 0 &&
        button([icon("download"), t("journal.download")], () => openDownload(state, title)),
      button(t("journal.back"), back, { class: "primary" }),
    ],
  };
}

/** Whoever next picks the tablet up may be a child, so the journal closes when it is put away. */
function onOpenedByAdult(state: RoomState, actions: Actions, journal: OpenJournal) {
  const close = () => {
    if (journalOf(state) !== journal) return;
    closeJournal(state);
    closeDialog();
  };
  begun.add(journal);
  document.addEventListener("visibilitychange", close, { once: true });
  setTimeout(resumeNotes, 0, state, actions);
}

function entry(state: RoomState, actions: Actions, game: JournalGame, openAtFirst: boolean) {
  const folds = state.pageState(newFolds);
  const open = folds.get(game.number) ?? openAtFirst;
  const onclick = () => {
    folds.set(game.number, !open);
    redraw();
  };
  const props = { type: "button", "aria-expanded": open, onclick };
  return h(
    "section.entry",
    { key: game.number },
    h("h2", null, h("button.entry-top", props, summary(game), icon("down", "icon.fold"))),
    open && [noteField(state, actions, game), gameDetails(game, talkButtons(state, actions))],
  );
}

function talkButtons(state: RoomState, actions: Actions) {
  return (game: JournalGame, round: PastRound) =>
    round.talk && talkButton(state, actions, game.number, round);
}

/** The way to earlier games, or why there are none. */
function foot(state: RoomState, journal: OpenJournal, hasGames: boolean) {
  const { read, loading, error } = journal;
  const readOn = () => {
    readEarlier(state, journal).then(redraw);
    redraw();
  };

  if (error === "not_allowed") return status(t("journal.not_played"));
  if (error) return [status(errorText(error)), button(t("retry"), readOn)];
  if (!read) return status(t("journal.loading"));
  if (read.more) return button(t("journal.earlier"), readOn, { "aria-busy": loading });
  return status(t(hasGames ? "journal.who" : "journal.empty"));
}

function status(text: string) {
  return h("p.journal-status", { role: "status" }, text);
}
