// What asking changed over a whole game. Never round by round, which would rank the players.

import type { PastRound } from "../../generated/protocol.ts";
import type * as i18n from "../../lib/i18n.ts";
import { sum } from "../../lib/sum.ts";

/** It compares only the guesses that were made twice. */
export function whatAskingChanged(rounds: PastRound[], t: typeof i18n.t) {
  let [before, after, total] = [0, 0, 0];
  for (const { tally } of rounds) {
    const first = tally?.first_guesses;
    if (!first) continue;
    before += first[tally.votes.indexOf(1)];
    after += tally.points - (tally.late_points ?? 0);
    total += sum(first);
  }
  if (!total) return null;

  const title =
    after > before
      ? t("finding.spotlight.better")
      : t(after < before ? "finding.spotlight.worse" : "finding.spotlight.same");
  return { title, evidence: t("finding.spotlight.evidence", { before, after, total }) };
}
