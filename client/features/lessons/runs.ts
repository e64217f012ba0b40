// The lessons that were run: side by side, and how well each class predicted itself.

import type { Emotion, Journal, JournalGame, Tally } from "../../generated/protocol.ts";
import { h } from "../../lib/dom.ts";
import { language, t } from "../../lib/i18n.ts";
import { sum } from "../../lib/sum.ts";
import { icon } from "../../ui/art.ts";
import { situationText } from "../../ui/cards.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { emotionFor } from "./lesson.ts";
import { fetchRoom, isClass, type OwnRoom } from "./rooms.ts";

type Counted = { text: string; board: Emotion[]; tally: Tally };
type Run = Pick<JournalGame, "time" | "lesson"> & {
  name: string;
  young: boolean;
  rounds: Counted[];
};
export type Runs = { all: Run[]; chosen: Set<Run> };

/** Oldest first. The latest is chosen, with the last before it that shares a situation. */
export async function loadRuns(rooms: OwnRoom[]): Promise<Runs> {
  const all = (await Promise.all(rooms.filter(isClass).map(runsOf))).flat();
  all.sort((one, other) => one.time - other.time);

  const [latest, ...earlier] = [...all].reverse();
  const alike = earlier.find((run) => latest.rounds.some(({ text }) => roundOf(run, text)));
  return { all, chosen: new Set(all.filter((run) => run === latest || run === alike)) };
}

async function runsOf(own: OwnRoom): Promise<Run[]> {
  const games: JournalGame[] = [];
  for (let more = true; more; ) {
    const query = games.length ? `&before=${games[0].number}` : "";
    const page: Journal = await fetchRoom(own, "/journal", query);
    games.unshift(...page.games);
    more = page.more && page.games.length > 0;
  }
  return games
    .map(({ time, title, lesson, rounds }) => ({
      time,
      lesson,
      name: title || t("lessons.unnamed"),
      young: own.room.audience === "children",
      rounds: rounds.flatMap(({ situation, board, tally }) =>
        tally && !situation.hidden ? [{ text: situationText(situation), board, tally }] : [],
      ),
    }))
    .filter((run) => run.rounds.length);
}

export function runsPage({ all, chosen }: Runs) {
  const heading = h("h1", { tabindex: -1 }, t("lessons.runs"));
  if (!all.length) return [heading, h("p", null, t("lessons.runs.none"))];

  const picked = all.filter((run) => chosen.has(run));
  const texts = new Set(picked.flatMap((run) => run.rounds.map((round) => round.text)));
  const shared = [...texts].flatMap((text) => {
    const runs = picked.filter((run) => roundOf(run, text));
    return runs.length > 1 || picked.length === 1 ? [comparison(text, runs)] : [];
  });

  const choice = (run: Run) => {
    const onchange = () => {
      if (!chosen.delete(run)) chosen.add(run);
      redraw();
    };
    return h(
      "label.pick",
      null,
      h("input", { type: "checkbox", checked: chosen.has(run), onchange }),
      h("span", null, h("bdi", null, run.name), h("small", null, dateAndLesson(run))),
    );
  };

  return [
    heading,
    h("p.small.for-screen", null, t("lessons.runs.hint")),
    h(".tiles.for-screen", null, [...all].reverse().map(choice)),
    shared.length ? shared : h("p.note", null, t("lessons.runs.apart")),
    predictions(all),
  ];
}

function comparison(text: string, runs: Run[]) {
  const rounds = runs.map((run) => roundOf(run, text) as Counted);
  const young = runs.every((run) => run.young);

  const cell = ({ board, tally: { votes, guesses } }: Counted, emotion: Emotion) => {
    const slot = board.indexOf(emotion);
    if (slot < 0) return h("td.small", null, t("lessons.runs.absent"));
    const expected =
      sum(guesses) > 0 &&
      t("lessons.runs.expected", { share: percent(guesses[slot] / sum(guesses)) });
    return h("td", null, gauge(votes[slot] / sum(votes)), h("small", null, expected));
  };
  const rows = [...new Set(rounds.flatMap((round) => round.board))].map((emotion) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, icon(emotion), emotionFor(young, emotion)),
      rounds.map((round) => cell(round, emotion)),
    ),
  );
  const columns = runs.map((run, index) =>
    h(
      "th",
      { scope: "col" },
      h("bdi", null, run.name),
      h("small", null, dateAndLesson(run)),
      h("small", null, t("lessons.runs.votes", { count: sum(rounds[index].tally.votes) })),
    ),
  );

  return h(
    "section.comparison",
    { key: text },
    h("h2.told", { dir: "auto" }, text),
    h(
      "table",
      { vars: { columns: runs.length + 1 } },
      h("thead", null, h("tr", null, h("td", null), columns)),
      h("tbody", null, rows),
    ),
  );
}

/** A round with no guesses adds nothing to either side of the share. */
function predictions(all: Run[]) {
  const total = (run: Run, count: (tally: Tally) => number) =>
    sum(run.rounds.map(({ tally }) => count(tally)));
  const guesses = (run: Run) => total(run, (tally) => sum(tally.guesses));
  const guessed = all.filter(guesses);

  const row = (run: Run) =>
    h(
      "tr",
      null,
      h("th.small", { scope: "row" }, dateAndLesson(run)),
      h("td", null, gauge(total(run, (tally) => tally.points) / guesses(run))),
    );
  const classes = [...new Set(guessed.map((run) => run.name))].map((name) =>
    h(
      "table",
      null,
      h("caption", { dir: "auto" }, name),
      h("tbody", null, guessed.filter((run) => run.name === name).map(row)),
    ),
  );

  return (
    classes.length > 0 &&
    h(
      "section.predictions",
      null,
      h("h2", null, t("lessons.predicted")),
      h("p.small", null, t("lessons.predicted.hint")),
      h(".tiles", null, classes),
    )
  );
}

function roundOf(run: Run, text: string) {
  return run.rounds.find((round) => round.text === text);
}

function dateAndLesson({ time, lesson }: Run) {
  const date = time && new Date(time * 1000).toLocaleDateString(language, { dateStyle: "medium" });
  return [date, lesson].filter(Boolean).join(" · ");
}

function gauge(share: number) {
  return h("span.share", { vars: { share } }, h("i", null), h("b", null, percent(share)));
}

function percent(share: number) {
  return (share || 0).toLocaleString(language, { style: "percent" });
}
