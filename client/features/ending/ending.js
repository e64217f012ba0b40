/** @import {Ending, PastRound} from "../../generated/protocol" */
/** @import {Actions} from "../../state/actions" */
/** @import {RoomState} from "../../state/room-state.js" */
/** @import {Scene} from "../../ui/frame.js" */
import { ROUNDS } from "../../generated/constants.js";
import { h } from "../../lib/dom.js";
import { errorText, t, variants } from "../../lib/i18n.js";
import { icon } from "../../ui/art.js";
import { emotionName } from "../../ui/cards.js";
import { button, chip } from "../../ui/controls.js";
import { nameTag } from "../../ui/players.js";
import { redraw, toast } from "../../ui/screen.js";
import { startButton } from "../../ui/start-button.js";
import { waitingForHost } from "../../ui/waiting.js";
import { writeButton } from "../../ui/write.js";
import { savePicture } from "./picture.js";
import { readingsDrawing } from "./readings.js";
import { votesByEmotion } from "./votes.js";

const PAGE_MS = 8000;

const newDisplay = () => ({ allGames: false, page: 0 });
const newPaging = () => ({ paused: false });

/**
 * @param {RoomState} state
 * @param {Actions} actions
 * @returns {Scene}
 */
export function endingScene(state, actions) {
  const { room, you } = state;
  const ending = /** @type {Ending} */ (room.ending);

  const comments = variants(room.stars ? `comment.${room.stars}` : "comment.talk");
  const comment = comments[(ending.games + room.score) % comments.length];
  const tally = [
    room.stars && t("ending.score", { count: room.score, most: room.bands[3] }),
    room.rounds_played < ROUNDS && t("ending.rounds", { count: room.rounds_played }),
  ];
  const summary = tally.filter(Boolean).join(" · ");
  const title = room.stars ? t("stars", { count: room.stars }) : t("ending.talk");

  const save = () =>
    savePicture(state, { title, comment, summary }).catch(() => toast(errorText("internal")));
  const turnsPages = state.watching && !state.pageState(newPaging).paused;

  return {
    name: "over",
    title,
    timer: turnsPages && { ms: PAGE_MS, onTime: () => turnPage(state, ending) },
    say: [title, summary, comment].filter(Boolean).join(". "),
    stageClass: ending.readings.length > 0 && "with-readings",
    stage: [
      room.stars ? stars(room.stars) : icon("back", "emblem"),
      h("p.comment", null, comment),
      summary && h("p.tally", null, summary),
      ending.readings.length > 0 && whoReadWhom(state, ending),
    ],
    aside: h(
      ".story",
      { tabindex: 0, role: "region", "aria-label": t("ending.all") },
      story(state, actions, ending),
    ),
    actions: [
      button([icon("download"), t("ending.save")], save),
      you.host
        ? startButton(state, actions, t("ending.again"))
        : h("p.small", null, waitingForHost(state)),
    ],
  };
}

/**
 * @param {RoomState} state
 * @param {Ending} ending
 */
function turnPage(state, ending) {
  const display = state.stepState(newDisplay);
  display.page += 1;
  // Every other pair of pages, the drawing is of all the games.
  display.allGames = ending.games > 1 && display.page % 4 > 1;
}

/** @param {number} won */
function stars(won) {
  const all = [1, 2, 3, 4].map((n) =>
    h("span", { class: n <= won && "won", vars: { n } }, icon("star")),
  );
  return h(".stars", null, all);
}

/**
 * @param {RoomState} state
 * @param {Ending} ending
 */
function whoReadWhom(state, ending) {
  const { room } = state;
  const display = state.stepState(newDisplay);
  const show = (/** @type {boolean} */ allGames) => () => {
    display.allGames = allGames;
    redraw();
  };
  const drawing = display.allGames
    ? readingsDrawing(room.players, ending.all_readings)
    : readingsDrawing([...room.players, ...room.departed], ending.readings);

  return h(
    "section.who-read-whom",
    null,
    h("h2", null, t("ending.readings")),
    drawing,
    h("p.small", null, t("ending.arrows")),
    ending.games > 1 &&
      h(
        ".chips",
        null,
        chip(t("ending.this_game"), !display.allGames, show(false)),
        chip(t("ending.all_games", { count: ending.games }), display.allGames, show(true)),
      ),
  );
}

/**
 * The rounds worth a mention, then all of them. A TV can't scroll, so it turns the pages itself.
 * @param {RoomState} state
 * @param {Actions} actions
 * @param {Ending} ending
 */
function story(state, actions, { rounds }) {
  const best = highlights(rounds).map(([key, round]) => roundCard(state, t(key), round));
  const all = rounds.map((round, n) =>
    roundCard(state, t("ending.round", { round: n + 1 }), round),
  );
  if (!state.watching) {
    return [
      best,
      all.length > 0 && h("h2", null, t("ending.all")),
      all,
      writeButton(state, actions),
    ];
  }

  const cards = [...best, ...all];
  const paging = state.pageState(newPaging);
  const pause = () => {
    paging.paused = !paging.paused;
    redraw();
  };

  return [
    cards[state.stepState(newDisplay).page % cards.length],
    cards.length > 1 && chip(t("ending.pause"), paging.paused, pause),
  ];
}

/**
 * @param {PastRound[]} rounds
 * @returns {[string, PastRound][]}
 */
function highlights(rounds) {
  const accord = (/** @type {PastRound} */ { votes }) => {
    const alike = votes.flatMap((a) => votes.filter((b) => a !== b && a.emotion === b.emotion));
    return alike.length / (votes.length * (votes.length - 1));
  };
  const ranked = rounds.filter((one) => one.votes.length > 1).sort((a, b) => accord(b) - accord(a));
  const [most, least] = [ranked[0], ranked[ranked.length - 1]];

  /** @type {[string, PastRound][]} */
  const found = [];
  if (most && accord(most) > 0)
    found.push([accord(most) === 1 ? "ending.agreed" : "ending.closest", most]);
  if (least && accord(least) < 1 && least !== found[0]?.[1]) found.push(["ending.split", least]);
  return found;
}

/**
 * @param {RoomState} state
 * @param {string} heading
 * @param {PastRound} round
 */
function roundCard(state, heading, round) {
  const { text, lang } = round.situation;
  const groups = votesByEmotion(round).map(([emotion, seats]) =>
    h(
      "li",
      null,
      icon(emotion, "face"),
      h(
        "p",
        null,
        h("b", null, emotionName(emotion)),
        seats.map((seat) => nameTag(state.person(seat))),
      ),
    ),
  );
  return h(
    "article.past",
    { key: heading, class: round.votes.length > 4 && "crowded" },
    h("h2", null, heading),
    h("p.text", { dir: "auto", lang: lang === "und" ? null : lang }, text),
    h("ul", null, groups),
  );
}
