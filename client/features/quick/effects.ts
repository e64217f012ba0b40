// What a quick game's page does by itself.

import { timeZone } from "../../lib/i18n.ts";
import { SERVERLESS } from "../../lib/serverless.ts";
import type { Actions } from "../../state/actions.ts";
import { markSeen, remember, unseenReveal } from "../../state/catching-up.ts";
import type { RoomState } from "../../state/room-state.ts";
import { redraw } from "../../ui/screen/redraw.ts";

const JOURNAL_TRIES = 3;
const RETRY_MS = 2000;

const newProgress = () => ({ begun: false, zoneSent: false, fetching: false });
/** Once a step, since a page that stays open for days may travel. */
const lookUpZone = () => ({ zone: timeZone() });

/** It is called before each drawing. */
export function effects(state: RoomState, actions: Actions) {
  const { room, you } = state;
  const progress = state.pageState(newProgress);
  const isDaily = room.pace === "daily" && you.seats.length > 0;

  if ((isDaily || you.reminded) && !progress.zoneSent) {
    const { zone } = state.stepState(lookUpZone);
    progress.zoneSent = you.zone !== zone;
    if (progress.zoneSent) actions.ask("set_zone", { zone });
  }

  // Whoever makes the room votes first, and invites afterwards. With one device, both sit first.
  const isNew = room.game === 1 && room.phase === "lobby" && room.players.length === 1;
  if (isDaily && isNew && you.may === "start" && !SERVERLESS && !progress.begun) {
    progress.begun = true;
    actions.ask("start", { step: room.step });
  }

  const unseen = unseenReveal(state);
  if (unseen && !unseen.round && !progress.fetching) {
    progress.fetching = true;
    fetchMissedRounds(state, unseen.number, unseen.after).then(() => {
      progress.fetching = false;
      redraw();
    });
  }
}

/** A view has only the latest round. If the others can't be had, that one is shown. */
async function fetchMissedRounds(state: RoomState, first: number, after: number) {
  const { game, rounds_played } = state.room;
  const only = after > 1 ? undefined : first;
  for (let tries = 0; tries < JOURNAL_TRIES; tries++) {
    const kept = await state.connection.pastGame(game, only).catch(() => null);
    if (state.room.game !== game) return;
    remember(state, kept?.rounds ?? []);
    if (unseenReveal(state)?.round) return;
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  // A device that is offline tries again, so that it misses nothing.
  if (state.connection.status === "online") markSeen(state, rounds_played - 1);
}
