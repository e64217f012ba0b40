// An owner's say over what players have typed. Nothing here knows who typed what.

import { errorCode } from "../../connection/errors.ts";
import type { WaitingText } from "../../generated/protocol.ts";
import { h } from "../../lib/dom.ts";
import { errorText, t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import type { RoomState } from "../../state/room-state.ts";
import { button } from "../../ui/controls.ts";
import { openDialog } from "../../ui/screen/dialog.ts";
import { redraw } from "../../ui/screen/redraw.ts";

type Row = WaitingText & { outcome?: "approved" | "discarded" | "gone" };

export function openReview(state: RoomState, actions: Actions) {
  openPrivately(actions, t("review"), () => openTexts(state, actions));
}

/** A screen this large may be a projector, so it asks before it shows anything. */
export function openPrivately(actions: Actions, title: string, open: () => void) {
  if (!matchMedia("(min-width: 56em)").matches) return open();

  openDialog(() => {
    const content = [
      h("p", null, t("review.shared")),
      button(t("owner.phone"), actions.openLeadCode),
      button(t("review.here"), open),
    ];
    return { title, content };
  });
}

function openTexts(state: RoomState, actions: Actions) {
  const list = new TextList(state);
  openDialog(() => {
    list.follow();
    const rows = [...list.rows.values()].map((row) => textRow(actions, row));
    const content = [
      h("p.small", null, t("review.hint")),
      h("ul.review", null, rows),
      list.loaded && !rows.length && h("p", null, t("review.none")),
      list.problem && [
        h("p.warning", { role: "alert" }, errorText(list.problem)),
        button(t("retry"), () => list.load()),
      ],
    ];
    // From the top, so that a new text moves none of the others.
    return { title: t("review"), content, place: "top" };
  });
}

/** A row keeps its place once settled, or a second tap would approve the next one unread. */
class TextList {
  rows = new Map<string, Row>();
  loaded = false;
  problem = "";
  #state;
  #seen = "";
  #asked = 0;

  constructor(state: RoomState) {
    this.#state = state;
  }

  /** Views carry no waiting text, only signs that the texts have changed. */
  follow() {
    const { room, you, mode } = this.#state;
    const signs = JSON.stringify([you.pending, room.written, mode.linesShown(room)]);
    if (signs !== this.#seen) this.load();
    this.#seen = signs;
  }

  async load() {
    const asked = ++this.#asked;
    try {
      const texts = await this.#state.connection.texts();
      if (asked === this.#asked) this.#take(texts);
    } catch (error) {
      this.problem = errorCode(error);
    }
    redraw();
  }

  #take(texts: WaitingText[]) {
    for (const row of this.rows.values()) {
      if (!texts.some(({ id }) => id === row.id)) row.outcome ??= "gone";
    }
    for (const text of texts.sort((a, b) => Number(b.pending) - Number(a.pending))) {
      this.rows.set(text.id, Object.assign(this.rows.get(text.id) ?? text, text));
    }
    this.loaded = true;
    this.problem = "";
  }
}

function textRow(actions: Actions, row: Row) {
  const settle = async (type: "approve_text" | "discard_text", outcome: Row["outcome"]) => {
    row.outcome = outcome;
    if (!(await actions.send(type, { item: row.id }))) row.outcome = undefined;
    redraw();
  };
  const choices = [
    button(t("review.discard"), () => settle("discard_text", "discarded")),
    row.pending && button(t("review.approve"), () => settle("approve_text", "approved")),
  ];

  return h(
    "li",
    { key: row.id },
    h("p.small", null, t(`review.kind.${row.kind}`)),
    h("p", { dir: "auto", translate: "no" }, row.text),
    h(".row", null, row.outcome ? h("p.small", null, t(`review.${row.outcome}`)) : choices),
  );
}
