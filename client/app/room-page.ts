// The page of a room. It joins the connection, the state and the scenes, and runs their effects.

import type { Connect, Connection } from "../connection/connection.ts";
import { nameScene } from "../features/lobby/index.ts";
import type { View } from "../generated/protocol.ts";
import { h } from "../lib/dom.ts";
import { addressAudience, errorText, situationLanguages, t } from "../lib/i18n.ts";
import { pageAddress } from "../lib/pages.ts";
import { onVoices } from "../lib/voice.ts";
import { catchUp } from "../state/catching-up.ts";
import { takeDeckWish } from "../state/deck-wish.ts";
import { knowExpectedOwners } from "../state/new-owners.ts";
import { isBetweenGames } from "../state/phases.ts";
import { giveBack, giveBackOutrunDrafts } from "../state/returned.ts";
import { RevealQueue } from "../state/reveal-queue.ts";
import { outcomeOf } from "../state/reveals.ts";
import { RoomState } from "../state/room-state.ts";
import { cssDuration } from "../ui/art.ts";
import { earlyFrame, frame, type Scene } from "../ui/frame.ts";
import { sit, whyNoSeat } from "../ui/name-form.ts";
import { notice, outOfRoom } from "../ui/notice.ts";
import { closeDialog } from "../ui/screen/dialog.ts";
import { isBusy, showPage } from "../ui/screen/page.ts";
import { redraw } from "../ui/screen/redraw.ts";
import { toast } from "../ui/screen/toast.ts";
import { createActions } from "./actions.ts";
import { keepChildrenIn, unlockIfAdult } from "./adult.ts";
import { cueScene, cueView } from "./cues.ts";
import { featureOf, featuresToLoad, runEffects, styleForMode } from "./features.ts";
import { reloadIfOutdated, reloadWhenReachable } from "./loading.ts";
import { unlockSound } from "./sound.ts";
import { keepAwake } from "./wake-lock.ts";

export class RoomPage {
  #queue;
  #connection;
  #state;
  #actions;
  #nameWanted;
  #sceneTimer: Scene["timer"];
  #timeout = 0;

  constructor(connect: Connect, nameWanted = false) {
    this.#nameWanted = nameWanted;
    this.#queue = new RevealQueue(
      (before) => this.#onShow(before),
      (pause) => this.#lengthOf(pause),
    );
    this.#connection = connect({
      language: situationLanguages,
      onView: (view) => this.#queue.take(view),
      onChange: redraw,
      onLateRefusal: ({ code }, command) =>
        giveBack(this.#state, command, code) || toast(errorText(code)),
      onRelease: (release) => isBusy() || this.#queue.revealing || reloadIfOutdated(release),
      onEnd: (reason) => {
        closeDialog();
        if (reason === "no_such_room") unlockIfAdult();
        // Or a reload would walk straight back in.
        else if (reason !== "too_many_sockets") history.replaceState(null, "", pageAddress("./"));
      },
    });
    this.#state = new RoomState(this.#queue, this.#connection);
    this.#actions = createActions(this.#state, this.#connection);
  }

  show() {
    showPage(() => this.#draw());
    keepAwake();
    onVoices(redraw);
    // This runs after the tap's own handler, which may have turned the sound on.
    addEventListener("click", () => {
      this.#state.hasBeenTapped = true;
      if (this.#queue.view) unlockSound(this.#state);
    });
    // A device that was put down, or a page that Back returns to, must show no secret.
    document.addEventListener("visibilitychange", this.#actions.putDown);
  }

  #onShow(before: View | null) {
    // On an owner's device too, since that is often the screen that a class watches.
    addressAudience(this.#state.room.audience, this.#state.room.pace);
    this.#state.advance(before);
    catchUp(this.#state, before, redraw);
    giveBackOutrunDrafts(this.#state);
    cueView(this.#state, before);
    knowExpectedOwners(this.#state);
    if (!before) this.#arrive();
    const deck = isBetweenGames(this.#state.room) && takeDeckWish(this.#state.code);
    if (deck) this.#actions.useDeck(deck);
    redraw();
  }

  /** A plain match leaves little to take in, unless it ends the round. */
  #lengthOf(pause: "beat" | "hold") {
    const { room } = this.#state;
    const quick = pause === "hold" && room.phase === "guess" && outcomeOf(room)?.kind === "match";
    return cssDuration(pause) / (quick ? 2 : 1);
  }

  #arrive() {
    const { code, mode, you, watching, forChildren } = this.#state;
    if (forChildren) keepChildrenIn(code, () => !this.#connection.ended);
    // A claim that nobody could approve is granted once its device is an owner.
    if (you.owner && you.claim && you.claim_awaits !== "holder") {
      this.#actions.send("claim", { seat: you.claim, together: true });
    }
    // Whoever was let in under a name has already said that they want to play.
    const wantsSeat = !you.seats.length && !watching && mode.hasNames && !whyNoSeat(this.#state);
    if (you.asked_as && wantsSeat) sit(this.#state, this.#actions, you.asked_as);
  }

  #draw() {
    const { ended } = this.#connection;
    if (ended) return outOfRoom(this.#state);
    if (!this.#queue.view) return this.#drawEarly();

    for (const feature of featuresToLoad(this.#state)) {
      if (!feature.module && !feature.failed) feature.load().then(redraw, redraw);
    }
    const feature = featureOf(this.#state);
    if (feature.failed) reloadWhenReachable();
    if (!feature.module) return connecting(this.#connection);

    this.#connection.followLanguage();
    styleForMode(this.#state, feature);
    runEffects(this.#state, this.#actions);
    const scene = feature.module.scene(this.#state, this.#actions);
    cueScene(this.#state, scene);
    this.#runTimer(scene.timer);
    return frame(this.#state, this.#actions, scene);
  }

  /** A newcomer can type a name, and send it, while the socket opens. */
  #drawEarly() {
    const { status, storeDown } = this.#connection;
    if (!this.#nameWanted || status === "blocked" || storeDown) return connecting(this.#connection);
    return earlyFrame(this.#state, nameScene(this.#state, this.#actions, t("link.connecting")));
  }

  #runTimer(timer: Scene["timer"]) {
    if (!timer || (this.#sceneTimer && this.#sceneTimer.key !== timer.key)) {
      clearTimeout(this.#timeout);
      this.#timeout = 0;
    }
    this.#sceneTimer = timer;
    if (!timer) return;

    this.#timeout ||= setTimeout(() => {
      this.#timeout = 0;
      if (this.#sceneTimer) this.#sceneTimer.onTime();
      redraw();
    }, timer.ms);
  }
}

function connecting({ status, storeDown }: Connection) {
  const blocked = status === "blocked";
  const text = storeDown ? t("link.store") : blocked && t("link.blocked.why");
  return notice(t(blocked ? "link.blocked" : "link.connecting"), text && h("p", null, text));
}
