import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import { hasCompany } from "../../state/phases.ts";
import { type Reveal, reveals } from "../../state/reveals.ts";
import type { RoomState } from "../../state/room-state.ts";
import { icon } from "../../ui/art.ts";
import { emotionFace, emotionName } from "../../ui/cards.ts";
import { button } from "../../ui/controls.ts";
import type { Scene } from "../../ui/frame.ts";
import { keepNames, nameTag } from "../../ui/players.ts";
import { spokenSituation } from "./listening.ts";
import { answerButton, talkAbout, talkButtons } from "./talk.ts";

export function recapScene(state: RoomState, actions: Actions): Scene {
  const { room, you } = state;
  const last = room.rounds_played >= room.rounds;
  const alone = !last && !hasCompany(room);
  const rows = reveals(room);

  const count = room.guesses.filter((one) => one.guess === one.vote).length;
  const summary = room.guesses.length ? "recap.points" : rows.length ? "recap.talk" : "recap.void";
  const name = state.name(room.next_active);
  const waiting = alone
    ? t("recap.alone", { count: room.fewest_players })
    : t(last ? "recap.wait.last" : "recap.wait", { name });
  const label = [t(last ? "recap.result" : "recap.next"), icon("arrow")];
  const props = { class: ["primary", state.pending("next").length > 0 && "unsent"] };
  const next = button(label, () => actions.move("next"), props);

  return {
    name: "recap",
    title: t(summary, { round: room.round, count }),
    hint: (alone || !state.holds(room.next_active)) && waiting,
    aloud: room.situation?.question ?? false,
    awaited: [room.next_active],
    stage: [
      spokenSituation(state, actions, true),
      rows.length > 0 &&
        h("ul.recap", { class: rows.length > 4 && "crowded" }, groups(state, actions)),
    ],
    actions: [you.may === "next" && h(".choices", null, next), lastRevealButtons(state, actions)],
  };
}

/** The last reveal's buttons stay where they were, for whoever is slow to react. */
function lastRevealButtons(state: RoomState, actions: Actions) {
  const last = reveals(state.room).at(-1);
  const buttons = last && last.vote !== null && talkButtons(state, actions, last.target);
  if (!last || !buttons) return null;

  const name = state.name(last.target);
  const caption = keepNames(state, t("recap.last", { name }));
  return [h("p.last-word", { "aria-hidden": true }, caption), buttons];
}

/** Each emotion with those who felt it, the commonest first. */
function groups(state: RoomState, actions: Actions) {
  const all = reveals(state.room);

  return [...new Set(all.map(({ vote }) => vote))]
    .map((slot) => all.filter(({ vote }) => vote === slot))
    .sort((one, other) => other.length - one.length)
    .map((people) => {
      const card = state.room.board[people[0].vote ?? -1];
      return h(
        "li",
        { key: card?.emotion, vars: { people: people.length } },
        h(
          "p.felt",
          null,
          card ? emotionFace(card) : icon("back", "face"),
          h("b", null, card ? emotionName(card.emotion) : t("recap.passed")),
        ),
        h(
          "ul",
          null,
          people.map((one) => person(state, actions, one)),
        ),
      );
    });
}

function person(state: RoomState, actions: Actions, { target, vote }: Reveal) {
  return h(
    "li",
    { key: target },
    h(".recap-words", null, nameTag(state.person(target)), talkAbout(state, target)),
    vote !== null && answerButton(state, actions, target),
  );
}
