// One child's picks: in all, with the situations behind each emotion, and then week by week.

import type { Emotion, JournalGame } from "../../generated/protocol.ts";
import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import type { RoomState } from "../../state/room-state.ts";
import { icon } from "../../ui/art.ts";
import { emotionName } from "../../ui/cards.ts";
import { chip } from "../../ui/controls.ts";
import { pastSituation } from "../../ui/past-round.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { openWithAllGames } from "./all-games.ts";
import { longDate } from "./entry.ts";
import { byEmotion, byWeek, type ChildsPick, picksByChild } from "./picks.ts";

export function openWeeks(state: RoomState) {
  let chosen = 0;
  const choose = (child: number) => {
    chosen = child;
    redraw();
  };

  openWithAllGames(state, t("weeks"), (games: JournalGame[]) => {
    const children = picksByChild(games);
    if (!children.length) return h("p", null, t("journal.empty"));

    const { name, picks } = children[chosen];
    const chips = children.map((one, n) =>
      chip(h("bdi", { translate: "no" }, one.name), n === chosen, () => choose(n)),
    );
    return [
      chips.length > 1 && h(".chips", { role: "group", "aria-label": t("players") }, chips),
      h(
        ".weeks",
        { key: name },
        h("h3", null, t("weeks.of", { name, count: picks.length })),
        h("p.small", null, t("weeks.caution")),
        byEmotion(picks).map(([emotion, some]) => total(emotion, some, picks.length)),
        byWeek(picks).map(([monday, some]) => week(monday, some)),
      ),
    ];
  });
}

function total(emotion: Emotion | null, picks: ChildsPick[], outOf: number) {
  const bar = h("i", { vars: { share: picks.length / outOf } });
  const situations = picks.map(({ time, situation }) =>
    h("li", null, time > 0 && h("small", null, longDate(time)), pastSituation(situation)),
  );
  return h(
    "details",
    null,
    h("summary", null, tally(emotion, picks), h("span.share", null, bar), icon("down")),
    h("ul", null, situations),
  );
}

function week(monday: number, picks: ChildsPick[]) {
  const title = monday ? t("weeks.week", { date: longDate(monday) }) : t("weeks.undated");
  const tallies = byEmotion(picks).map(([emotion, some]) => h("li", null, tally(emotion, some)));
  return h("section.week", null, h("h4", null, title), h("ul", null, tallies));
}

function tally(emotion: Emotion | null, { length }: ChildsPick[]) {
  const name = emotion ? emotionName(emotion) : t("weeks.passed");
  return h("span.picked", null, icon(emotion ?? "back", "face"), `${name} `, h("b", null, length));
}
