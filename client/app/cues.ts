// All that tells people of a change besides the picture: sounds, the voice, a buzz, announcements.

import type { View } from "../generated/protocol.ts";
import { language, t } from "../lib/i18n.ts";
import { browserStorage } from "../lib/storage.ts";
import { say } from "../lib/voice.ts";
import { unseenReveal } from "../state/catching-up.ts";
import { outcomeOf } from "../state/reveals.ts";
import type { RoomState } from "../state/room-state.ts";
import { situationText } from "../ui/cards.ts";
import type { Scene } from "../ui/frame.ts";
import { announce, toast } from "../ui/screen/toast.ts";
import { chime, narrates, speak, startMusic } from "./sound.ts";

const PLAYED_REMEMBERED = 1000;

let lastSaid = "";
let lastAloud = "";
let lastTurn = "";

export function cueScene(state: RoomState, scene: Scene) {
  startMusic(state);
  const said = scene.say ?? scene.title;
  if (said !== lastSaid) announce(said);
  lastSaid = said;

  const aloud = scene.aloud || "";
  if (aloud && aloud !== lastAloud && state.forChildren && narrates(state)) {
    say({ text: aloud, lang: language });
  }
  lastAloud = aloud;

  const turn = scene.yours ? `${state.room.step}` : lastTurn;
  // Browsers complain of a vibration before the first tap.
  if (turn !== lastTurn && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.([60, 60, 60]);
  }
  lastTurn = turn;
  document.title = scene.yours ? `${t("your_turn")} · Révélations` : "Révélations";
}

export function cueView(state: RoomState, before: View | null) {
  const { room } = state;
  if (room.situation?.id) rememberPlayed(room.situation.id);
  if (!before) return;

  // A quick game's reveal has sounds of its own.
  if (!unseenReveal(state)) {
    const sound = soundOf(state, before);
    if (sound) chime(state, sound);

    const newVote = before.room.phase !== "vote" || before.room.round !== room.round;
    if (room.situation && room.phase === "vote" && newVote && narrates(state)) {
      speak(state, { text: situationText(room.situation), lang: room.situation.lang });
    }
  }
  tellOfChanges(state, before);
}

function soundOf({ view, room, mode, revealing }: RoomState, before: View) {
  const voters = (one: View["room"]) => one.players.filter((p) => p.voted).length;

  if (before === view) {
    if (revealing !== "turned") return null;
    const kind = outcomeOf(room)?.kind ?? (mode.lastPoints(room) ? "match" : "miss");
    return kind === "miss" ? "surprise" : kind;
  }
  if (room.step !== before.room.step) {
    return revealing ? "beat" : room.phase === "over" ? "ending" : "turn";
  }
  const more = room.players.length > before.room.players.length;
  return more || voters(room) > voters(before.room) ? "tick" : null;
}

function tellOfChanges(state: RoomState, before: View) {
  const { room, you } = state;
  for (const { seat, name } of before.room.players) {
    if (!room.players.some((one) => one.seat === seat)) toast(t("news.left", { name }));
  }
  for (const { seat, name } of room.players) {
    const isNew = !before.room.players.some((one) => one.seat === seat) && !state.holds(seat);
    if (isNew) (room.phase === "lobby" ? announce : toast)(t("news.joined", { name }));
  }
  for (const { seat, text } of room.lines) {
    const isNew = !before.room.lines.some((one) => one.seat === seat && one.text === text);
    const onScreen = state.mode.showsLineOf(room, seat);
    if (isNew) (onScreen ? announce : toast)(t("news.line", { name: state.name(seat), text }));
  }
  for (const { seat, text } of room.late_lines) {
    const known = [...before.room.late_lines, ...before.room.lines];
    const isNew = !known.some((one) => one.seat === seat && one.text === text);
    if (isNew) toast(t("news.line", { name: state.name(seat), text }));
  }

  if (you.host && !before.you.host && before.you.seats.length) toast(t("news.host"));
  if (you.claims.length > before.you.claims.length) announce(t("news.request"));
  // A view that answers this device's own tap means that it withdrew the claim itself.
  const dropped = before.you.claim && !you.claim && !state.view.ack;
  if (dropped && !state.holds(before.you.claim)) toast(t("news.denied"));
}

/** Any player may host the next room, so every browser keeps the list. */
function rememberPlayed(id: string) {
  const played = browserStorage.get("played", [] as string[]);
  if (played.at(-1) === id) return;
  const kept = played.filter((other) => other !== id);
  browserStorage.set("played", [...kept, id].slice(-PLAYED_REMEMBERED));
}
