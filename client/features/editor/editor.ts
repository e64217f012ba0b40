// The deck editor: what is on its page, and saving, exporting and deleting.

import { info } from "../../connection/api.ts";
import { RequestError } from "../../connection/errors.ts";
import { MAX_TITLE } from "../../generated/constants.ts";
import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import { browserStorage } from "../../lib/storage.ts";
import type { DeckDraft } from "../../state/deck-draft.ts";
import { icon } from "../../ui/art.ts";
import { bindValue, button, confirmButton, field } from "../../ui/controls.ts";
import { topBar } from "../../ui/desk.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { announce } from "../../ui/screen/toast.ts";
import { download } from "../../ui/transfer.ts";
import { playAddress, roomAddress, setAddress } from "./addresses.ts";
import { deckLinks, fileName } from "./deck-links.ts";
import { DropZone } from "./drop-zone.ts";
import { importReport } from "./import-report.ts";
import { Imports } from "./imports.ts";
import { otherDecks, otherDrafts } from "./other-decks.ts";
import { problemOf } from "./problems.ts";
import { titleQuestion, toneQuestions } from "./questions.ts";
import { faultOf, lengthFault } from "./row-warnings.ts";
import { scrollTo } from "./scroll.ts";
import { Table } from "./table.ts";

export class Editor {
  #busy = false;
  #justSaved = false;
  #problem = "";
  #draft;
  #table;
  #imports;
  #dropZone;
  #otherDrafts;

  constructor(draft: DeckDraft) {
    this.#draft = draft;
    this.#table = new Table(draft, () => this.#edited());
    this.#imports = new Imports(draft, () => {
      this.#edited();
      this.#table.gather();
    });
    this.#dropZone = new DropZone(this.#imports);
    this.#otherDrafts = otherDrafts(draft);

    addEventListener(
      "beforeunload",
      (event) => draft.changed && !draft.safe && event.preventDefault(),
    );
  }

  draw() {
    const draft = this.#draft;
    const longTitle = lengthFault(draft.title, MAX_TITLE);
    const discard = () => {
      draft.forgetChanges();
      location.reload();
    };

    return [
      topBar(roomAddress),
      h(
        "main.desk",
        { "aria-busy": this.#busy || this.#dropZone.busy },
        h("h1", { tabindex: -1 }, t("deck.make")),
        draft.deleted && h("p.warning.panel", { role: "alert" }, t("editor.deleted")),
        field(
          t("editor.title"),
          bindValue(draft, "title", () => this.#edited()),
        ),
        longTitle && h("p.warning", { key: "long" }, longTitle),
        titleQuestion(draft),
        this.#dropZone.draw(),
        draft.imports.map((one) => importReport(one, draft, this.#imports)),
        toneQuestions(draft, () => this.#edited()),
        this.#table.draw(),
        draft.id && !draft.deleted && deckLinks(draft, () => this.#delete()),
        otherDecks(draft, this.#otherDrafts),
        this.#exports(),
        draft.changed && confirmButton(t("editor.discard"), t("editor.discard.sure"), discard),
        this.#saveBar(),
      ),
    ];
  }

  #edited() {
    this.#problem = "";
    this.#draft.touch();
  }

  #saveBar() {
    const draft = this.#draft;
    const cannotSave = (!draft.id || draft.deleted) && !info.uploads;
    const warning =
      this.#problem ||
      (!draft.safe && t("editor.unsafe")) ||
      (cannotSave && t("editor.no_uploads"));
    const play = t(roomAddress ? "editor.play.room" : "editor.play");
    const props = { class: "primary", disabled: !draft.kept.length };
    const save = draft.deleted
      ? button(t("editor.save.new"), () => this.#saveAsNew(), props)
      : button(t("editor.save"), () => this.#save(), props);

    return h(
      ".saver",
      { class: !draft.changed && !draft.id && "idle" },
      h("p.warning", { role: "alert" }, warning),
      draft.changed && this.#table.undoButton(),
      draft.id && !draft.changed
        ? [
            h("a.button.primary", { href: playAddress(draft.id) }, play),
            // This takes the place of "Save", so that a second tap doesn't leave the page.
            this.#justSaved && h("p.saved", null, icon("check"), t("editor.saved")),
          ]
        : !cannotSave && save,
    );
  }

  #save() {
    const draft = this.#draft;
    return this.#attempt(async () => {
      const first = !draft.id;
      this.#expectReady();
      const doubts = new Set(draft.rows.filter((row) => row.note));
      if (!(await draft.save())) {
        if (draft.deleted) return scrollTo("h1");
        // It has merged. Unless that raised a question, there is no reason to stop.
        this.#expectReady(draft.rows.filter((row) => row.note && !doubts.has(row)).length);
        if (!(await draft.save())) throw new RequestError("internal");
      }

      setAddress(draft);
      this.#justSaved = true;
      this.#imports.forgetOldFiles();
      this.#table.reset();
      announce(t("editor.saved"));
      // The links are under the table, where their author would never find them.
      if (first) scrollTo(".keeping");
    });
  }

  #saveAsNew() {
    this.#draft.detach();
    setAddress();
    this.#save();
  }

  #delete() {
    return this.#attempt(async () => {
      await this.#draft.delete();
      setAddress();
      location.reload();
    });
  }

  /** @param doubts How many other rows to stop for. */
  #expectReady(doubts = 0) {
    const { kept, title, theirTitle } = this.#draft;
    const count = doubts + kept.filter(faultOf).length;
    if (!count && theirTitle === undefined && !lengthFault(title, MAX_TITLE)) return;

    this.#table.gather(faultOf);
    scrollTo(count ? ".checking" : "h1");
    throw new RequestError(
      "bad_deck",
      t(count ? "editor.unready" : "editor.unready.title", { count }),
    );
  }

  #exports() {
    const draft = this.#draft;
    const buttons = ["xlsx", "csv"].map((format) =>
      button([icon("download"), format.toUpperCase()], () =>
        this.#attempt(async () => {
          this.#expectReady();
          download(await draft.file(format), `${fileName(draft)}.${format}`);
        }),
      ),
    );
    const print = `print?${draft.changed ? "draft" : "deck"}=${draft.id}`;
    const resume = !roomAddress && browserStorage.get("room", "");

    return h(
      "section.exports",
      null,
      draft.kept.length > 0 && [
        h("h2", null, t("editor.export")),
        h(".row", null, buttons, h("a.button", { href: print }, icon("print"), t("print"))),
      ],
      resume && h("a.button.quiet", { href: resume }, icon("arrow"), t("home.resume")),
    );
  }

  /** Do one thing at a time, and show why if it fails. */
  async #attempt(work: () => Promise<unknown>) {
    if (this.#busy) return;
    this.#busy = true;
    this.#problem = "";
    redraw();

    await work().catch((error) => {
      this.#problem = problemOf(error);
    });
    this.#busy = false;
    redraw();
  }
}
