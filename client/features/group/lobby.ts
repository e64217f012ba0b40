import { h } from "../../lib/dom.ts";
import { t, variants } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import { fan } from "../../ui/cards.ts";
import { deckNotice } from "../../ui/decks.ts";
import { deviceNumber } from "../../ui/devices.ts";
import type { Scene } from "../../ui/frame.ts";
import { invite } from "../../ui/invite.ts";
import { careButton } from "./care.ts";
import { halfSwitch } from "./halves.ts";
import { handoutsButton } from "./handouts.ts";
import { sharingButton } from "./join.ts";
import { lessonOpening, upNext } from "./notes.ts";
import { crowd } from "./progress.ts";
import { unreadNote } from "./review.ts";
import { answeringOf, groupOf, roleOf } from "./roles.ts";

export function lobbyScene(state: RoomState, actions: Actions): Scene {
  const { room, you } = state;
  const { present } = groupOf(state);
  const role = roleOf(state);
  const here = h("p.head-total", null, t("group.present", { count: present }));

  if (role === "participant") {
    return {
      name: "lobby",
      title: t("group.ready"),
      hint: t("group.ready.hint"),
      stageClass: "group-join",
      stage: [fan(), here, steps(state), !state.shared && halfSwitch(state, actions, you.seats[0])],
      actions: [
        sharingButton(state, actions),
        h("p.small", null, t("device.other", { number: deviceNumber(you.device) })),
      ],
    };
  }

  const notices = [you.owner && deckNotice(state, actions), unreadNote(state, actions)];
  const answering = answeringOf(state);
  const onTheWall = !notices.some(Boolean) && (lessonOpening(state) || steps(state));
  const details = role === "projector" ? onTheWall : [lessonOpening(state), upNext(state)];
  const title = [room.lesson?.title, room.title].filter(Boolean).join(" · ");
  const preparing = [
    !room.adult && careButton(state, actions),
    you.owner && answering === "counted" && handoutsButton(state),
  ];

  const joining = answering === "devices";
  const arrivals = joining && [here, role === "projector" && crowd(present, present)];
  return {
    name: "lobby",
    title: title || t(joining ? "group.invite" : "group.title"),
    stageClass: "group-stage gathering",
    stage: [
      joining ? invite(state) : fan(),
      h(".arrivals", null, arrivals, notices, details, h(".row", null, preparing)),
    ],
  };
}

function steps(state: RoomState) {
  const [feel, guess, talk] = variants("group.steps");
  const inOrder =
    answeringOf(state) === "counted"
      ? [state.room.guessing && guess, feel, talk]
      : [feel, guess, talk];
  const items = inOrder.map((step) => step && h("li", null, step));
  return h("ol.steps", null, items);
}
