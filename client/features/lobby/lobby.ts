import { MAX_PLAYERS } from "../../generated/constants.ts";
import { h } from "../../lib/dom.ts";
import { t, variants } from "../../lib/i18n.ts";
import { SERVERLESS } from "../../lib/serverless.ts";
import type { Actions } from "../../state/actions.ts";
import { hasCompany } from "../../state/phases.ts";
import type { RoomState } from "../../state/room-state.ts";
import { maySet, tonesOnOffer } from "../../state/settings.ts";
import { icon } from "../../ui/art.ts";
import { button } from "../../ui/controls.ts";
import type { Scene } from "../../ui/frame.ts";
import { invite } from "../../ui/invite.ts";
import { nameForm, whyNoSeat } from "../../ui/name-form.ts";
import {
  hasOwnLink,
  isForAnotherDay,
  newSeatButton,
  ownLinkButton,
  writeButton,
} from "../../ui/room-buttons.ts";
import { seatList } from "../../ui/seat-list.ts";
import { deckWarning, roundsPicker } from "../../ui/setting-chips.ts";
import { startButton } from "../../ui/start-button.ts";
import { shortNameList, waitingForHost } from "../../ui/waiting.ts";

export function lobbyScene(state: RoomState, actions: Actions): Scene {
  const { room, you } = state;
  const ready = hasCompany(room);
  const title = you.host ? t("lobby.ready") : waitingForHost(state);
  const invitation = t(state.mode.expectsPresence ? "lobby.invite" : "lobby.send");
  const steps = variants(`mode.${room.playing}.steps`).map((step) => h("li", null, step));
  const seats = seatList(state, actions, {
    class: room.players.length > MAX_PLAYERS && "crowd",
    "aria-label": t("players"),
  });

  return {
    name: "lobby",
    title: ready && !state.watching ? title : SERVERLESS ? t("lobby.names") : invitation,
    hint: (state.forChildren && room.title) || t(`mode.${room.playing}.hint`),
    stage: SERVERLESS
      ? !whyNoSeat(state) && nameForm(state, actions, t("lobby.name"), t("lobby.add"))
      : [invite(state), state.watching && h("ol.steps", null, steps)],
    aside: h(".table", null, seats, choices(state, actions), facts(state, actions)),
    actions: [
      maySet(state, "rounds") && roundsPicker(state, actions),
      startButton(state, actions, t("lobby.start")),
    ],
  };
}

function choices(state: RoomState, actions: Actions) {
  const { watching, you } = state;
  const mayAdd = !SERVERLESS && !watching && !whyNoSeat(state);
  const isUnnamed = state.forChildren && you.owner && !state.room.title;
  const leads = watching && you.can.includes("invite_owner");
  return h(
    ".row",
    null,
    mayAdd && newSeatButton(actions),
    isUnnamed && button(t("lobby.name_room"), actions.openTitle),
    // It gives a guest something to do. A host has it in the menu.
    !you.host && writeButton(state, actions),
    leads && button([icon("phone"), t("owner.phone")], actions.openLeadCode),
    hasOwnLink(state) && isForAnotherDay(state) && ownLinkButton(actions),
  );
}

/** News takes the place of the facts, so that it moves nobody's buttons. */
function facts(state: RoomState, actions: Actions) {
  const { room, you } = state;
  const usual = [
    t(`mode.${room.mode}`),
    !maySet(state, "rounds") && t("length.rounds", { count: room.rounds }),
    tonesOnOffer(state).length > 1 && room.tones.map((tone) => t(`tone.${tone}`)).join(", "),
    t("situations", { count: room.situations }),
    room.written > 0 && t("written.count", { count: room.written }),
  ];
  // Someone who came by a deck's link sees that it worked. An unapproved title is unread text.
  const homemade = room.decks.find(({ title, status }) => title && status === "ready");
  const away = room.players.filter((one) => one.away && !one.out).map((one) => one.name);
  const words = away.length
    ? t("away.note", { names: shortNameList(away, 1), count: away.length })
    : h(
        "span",
        null,
        homemade && [h("bdi", null, homemade.title), " · "],
        usual.filter(Boolean).join(" · "),
      );

  const count = you.pending.length;
  const news = count
    ? button(t("review.waiting", { count }), actions.openReview, { key: "review" })
    : you.host
      ? button([words, icon("menu")], actions.openMenu, { key: "facts", class: "quiet" })
      : h("p.small", null, words);
  return [deckWarning(state), h(".facts", null, news)];
}
