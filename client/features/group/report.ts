// Something for the leader to keep: a page to print, and the counts as a spreadsheet.

import type { ReportFormat } from "../../connection/connection.ts";
import { FEWEST_ANSWERS } from "../../generated/constants.ts";
import type { Journal, Report, ReportRound } from "../../generated/protocol.ts";
import { h } from "../../lib/dom.ts";
import { language, t } from "../../lib/i18n.ts";
import { sum } from "../../lib/sum.ts";
import { withEarlierPage } from "../../state/journal.ts";
import type { RoomState } from "../../state/room-state.ts";
import { icon } from "../../ui/art.ts";
import { situationText } from "../../ui/cards.ts";
import { button, select } from "../../ui/controls.ts";
import type { Scene } from "../../ui/frame.ts";
import { closeDialog } from "../../ui/screen/dialog.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { toast, toastFailure } from "../../ui/screen/toast.ts";
import { download } from "../../ui/transfer.ts";
import { chart, gapSentences } from "./chart.ts";
import { starRow } from "./ending.ts";

/** It closes when the lesson moves on, so that a projector is never left behind. */
const newReportPage = () => ({
  report: null as Report | null,
  /** Lists the games that have a report. */
  journal: null as Journal | null,
});

export function isReportOpen(state: RoomState) {
  return state.stepState(newReportPage).report !== null;
}

/** That of the game on screen or, from a lobby, that of the last one. */
export async function openReport(state: RoomState) {
  const { phase, game } = state.room;
  const journal = await listGames(state, null);
  if (!journal) return;

  const number = phase === "lobby" ? journal.games.at(-1)?.number : game;
  if (number === undefined) return toast(t("report.none"));
  await showReport(state, number);
  closeDialog();
}

/** @param listed The pages to go on from. */
async function listGames(state: RoomState, listed: Journal | null) {
  const page = state.stepState(newReportPage);
  const journal = await withEarlierPage(state, listed).catch(toastFailure);
  page.journal = journal ?? page.journal;
  redraw();
  return journal;
}

async function showReport(state: RoomState, game: number) {
  const page = state.stepState(newReportPage);
  page.report = (await state.connection.report(game).catch(toastFailure)) ?? page.report;
  redraw();
}

export function reportScene(state: RoomState): Scene {
  const page = state.stepState(newReportPage);
  const report = page.report as Report;
  const { time, score, guesses, stars, rounds } = report;
  const title = report.title || t("report");
  const back = () => {
    page.report = null;
    redraw();
  };
  const save = async (format: ReportFormat) => {
    const file = await state.connection.reportFile(report, format).catch(toastFailure);
    if (file) download(file, `${joined([title, dateOf(time)], " ")}.${format}`);
  };

  return {
    name: "report",
    past: true,
    title,
    hint: joined([dateOf(time), guesses > 0 && t("result.score", { count: score, guesses })]),
    stageClass: "group-report",
    stage: [
      h(
        ".row.report-tools",
        null,
        button(t("report.back"), back),
        button([icon("print"), t("print")], () => print(), { class: "primary" }),
        button([icon("download"), t("report.xlsx")], () => save("xlsx")),
        button([icon("download"), t("report.csv")], () => save("csv")),
      ),
      gamePicker(state, report),
      stars && starRow(stars),
      h(
        ".report-rounds",
        null,
        rounds.map((round) => section(round, stars !== null)),
      ),
      h("p.small", null, t("report.note")),
    ],
  };
}

function gamePicker(state: RoomState, shown: Report) {
  const { journal } = state.stepState(newReportPage);
  if (!journal || journal.games.length < 2) return null;

  const options = [...journal.games].reverse().map(({ number, time, title }) => {
    const label = joined([number, dateOf(time, { timeStyle: "short" }), title]);
    return [String(number), label];
  });

  return h(
    ".row.report-tools",
    { key: "games" },
    select(t("report.all"), String(shown.game), options, (game) => showReport(state, Number(game))),
    journal.more && button(t("report.more"), () => listGames(state, journal)),
  );
}

/** @param time Is 0 for a game that was kept with no date. */
function dateOf(time: number, options: Intl.DateTimeFormatOptions = {}) {
  return (
    time > 0 && new Date(time * 1000).toLocaleString(language, { dateStyle: "long", ...options })
  );
}

function joined(parts: unknown[], separator = " · ") {
  return parts.filter(Boolean).join(separator);
}

function section({ number, situation, question, board, tally }: ReportRound, graded: boolean) {
  const text = situationText({ text: situation, hidden: !situation });
  const facts = [
    t("report.round", { number }),
    tally && t("report.answers", { count: sum(tally.votes) }),
    tally && graded && t("tally.points", { count: tally.points }),
  ];

  return h(
    "section",
    null,
    h("p.small", null, joined(facts)),
    h("h2", { dir: "auto" }, text),
    tally
      ? [chart(board, tally), h("p", null, gapSentences(board, tally).join(" "))]
      : h("p", null, t("tally.too_few.hint", { count: FEWEST_ANSWERS })),
    question && h("p.small", { dir: "auto" }, question),
  );
}
