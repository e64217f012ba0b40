// The deck editor: import, preview, edit, save and export.

import { MAX_FILE_BYTES, MAX_SITUATIONS, MAX_TITLE } from "../../generated/constants.js";
import { h } from "../../lib/dom.js";
import { errorText, language, t } from "../../lib/i18n.js";
import { browserStorage } from "../../lib/storage.js";
import { DeckDraft } from "../../state/deck-draft.js";
import { ownDecks } from "../../state/own-decks.js";
import { ApiError, call, errorCode, info } from "../../transport/api.js";
import { icon } from "../../ui/art.js";
import { fan } from "../../ui/cards.js";
import { bindValue, button, confirmButton, field, form } from "../../ui/controls.js";
import { deckName } from "../../ui/deck-name.js";
import { topBar } from "../../ui/desk.js";
import { notice } from "../../ui/notice.js";
import { announce, closeDialog, openDialog, redraw, showPage, toast } from "../../ui/screen.js";
import { copy, download } from "../../ui/transfer.js";
import { Table } from "./table.js";

export async function open() {
  // The secret is in the fragment, which no server or proxy ever sees.
  const [, id = "", secret = ""] = location.hash.match(/^#(\w+)\.?([\w-]*)/) ?? [];
  const draft = new DeckDraft(id, secret, redraw);
  addEventListener("hashchange", () => location.reload());

  try {
    if (id && !secret) throw new ApiError("bad_secret");
    await draft.load();
  } catch (error) {
    const code = errorCode(error);
    if (code === "no_such_deck") draft.unlist();
    const ways = [
      !["no_such_deck", "bad_secret"].includes(code) &&
        button(t("retry"), () => location.reload(), { class: "primary" }),
      h("a.button", { href: "decks" }, t("editor.new")),
    ];
    return showPage(() => notice(errorText(code), ways));
  }
  const editor = new Editor(draft);
  showPage(() => editor.draw());
}

class Editor {
  #busy = false;
  #dragging = false;
  /** @type {Promise<unknown>} */
  #work = Promise.resolve();
  #problem = "";
  #pasted = { text: "" };
  /** @type {string[]} What the reader said of the last import. */
  #report = [];
  #draft;
  #table;

  /** @param {DeckDraft} draft */
  constructor(draft) {
    this.#draft = draft;
    this.#table = new Table(draft);

    addEventListener("dragover", (event) => {
      event.preventDefault();
      this.#showDrag(true);
    });
    addEventListener("dragleave", (event) => this.#showDrag(!!event.relatedTarget));
    addEventListener("drop", () => this.#showDrag(false));
    // Or a link that slips under the pointer would be dropped into the deck.
    addEventListener("dragstart", (event) => event.preventDefault());
    addEventListener("drop", (event) => this.#receive(event, event.dataTransfer));
    addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
    addEventListener(
      "beforeunload",
      (event) => draft.changed && !draft.safe && event.preventDefault(),
    );
  }

  draw() {
    const draft = this.#draft;
    const touch = () => draft.touch();
    return [
      topBar(),
      h(
        "main.desk",
        { "aria-busy": this.#busy },
        h("h1", { tabindex: -1 }, t("deck.make")),
        h("p", null, t("editor.lead")),
        this.#importer(),
        field(t("editor.title"), { maxlength: MAX_TITLE, ...bindValue(draft, "title", touch) }),
        this.#table.draw(),
        draft.id && this.#links(),
        draft.filled.length > 0 && this.#exports(),
        this.#otherDecks(),
        this.#saver(),
      ),
    ];
  }

  #importer() {
    const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      this.#import([...(target.files ?? [])]);
      target.value = "";
    };
    const report = this.#report.map((line) => h("li", null, line));
    return h(
      "section.drop",
      { class: this.#dragging && "dragging" },
      fan(),
      h("p.lead.pointer-only", null, t("editor.drop")),
      h(
        ".row",
        null,
        h(
          "label.button",
          null,
          icon("up"),
          t("editor.file"),
          h("input.unseen", { type: "file", multiple: true, onchange }),
        ),
        button([icon("pencil"), t("editor.paste")], () => this.#openPaste()),
      ),
      h("p.small", null, t("editor.formats")),
      report.length > 0 &&
        h("ul.report", { tabindex: 0, "aria-label": t("editor.report") }, report),
    );
  }

  /** @param {boolean} dragging */
  #showDrag(dragging) {
    if (dragging !== this.#dragging) redraw();
    this.#dragging = dragging;
  }

  #openPaste() {
    this.#problem = "";
    const add = async () => {
      if (!this.#busy && (await this.#import([new Blob([this.#pasted.text])]))) {
        this.#pasted.text = "";
        closeDialog();
      }
    };
    const props = { rows: 8, required: true, autofocus: true };
    openDialog(() => ({
      title: t("editor.paste"),
      content: form(
        add,
        field(
          t("editor.paste.label"),
          { ...props, ...bindValue(this.#pasted, "text") },
          "textarea",
        ),
        h("p.warning", { role: "alert" }, this.#problem),
        h("button.button.primary", null, t("editor.paste.go")),
      ),
    }));
  }

  /**
   * Files dropped or pasted anywhere, and text dropped or pasted outside a field.
   * @param {Event} event
   * @param {DataTransfer | null} data
   */
  #receive(event, data) {
    const typing = event.target instanceof Element && event.target.closest("input, textarea");
    const text = data?.getData("text/plain");
    // Cells copied from a spreadsheet come with a picture of themselves.
    const files = [...(data?.files ?? [])].filter(
      (file) => !(text && file.type.startsWith("image/")),
    );
    if (!files.length && (typing || !text)) return;

    event.preventDefault();
    this.#import(files.length ? files : [new Blob([text ?? ""])]);
  }

  /** @param {Blob[]} files */
  async #import(files) {
    // A file that arrives during other work waits its turn, and both are reported.
    if (!this.#busy) this.#report = [];
    while (this.#busy) await this.#work;

    return this.#attempt(async () => {
      const problems = [];
      for (const file of files) {
        const name = files.length > 1 && file instanceof File && file.name;
        /** @type {(text: string) => string} */
        const named = (text) => (name ? t("news.line", { name, text }) : text);
        try {
          this.#report.push(...(await this.#read(file)).map(named));
        } catch (error) {
          problems.push(named(problemOf(error)));
        }
      }
      if (problems.length) throw new ApiError("bad_deck", problems.join(" "));
    });
  }

  /**
   * @param {Blob} file
   * @returns {Promise<string[]>} The lines of its report.
   */
  async #read(file) {
    if (file.size > MAX_FILE_BYTES) throw new ApiError("bad_deck", t("editor.too_big"));
    const name = file instanceof File ? file.name : "";
    const read = await call(
      "POST",
      `api/decks/read?${new URLSearchParams({ name, lang: language })}`,
      file,
    );

    const entries = [...this.#draft.filled, ...read.entries];
    if (entries.length > MAX_SITUATIONS) throw new ApiError("bad_deck", t("editor.too_many"));
    this.#draft.entries = entries;
    this.#draft.title ||= [...name.replace(/\.\w+$/, "")].slice(0, MAX_TITLE).join("");
    this.#draft.touch();
    this.#table.showAll();

    const added = t("editor.added", { count: read.entries.length });
    announce(added);
    return [
      added,
      ...read.notices.map((/** @type {{message: string}} */ one) => one.message),
      ...(read.more_notices ? [t("editor.more", { count: read.more_notices })] : []),
    ];
  }

  #saver() {
    const draft = this.#draft;
    const save = () =>
      this.#attempt(async () => {
        const first = !draft.id;
        await draft.save();
        history.replaceState(null, "", `#${draft.id}.${draft.secret}`);
        toast(t("editor.saved"));
        // The links are under the table, where their author would never find them.
        if (first) queueMicrotask(() => document.querySelector(".links")?.scrollIntoView());
      });
    const discard = () => {
      draft.forgetChanges();
      location.reload();
    };

    return h(
      ".saver",
      null,
      h("p.warning", { role: "alert" }, this.#problem || (!draft.safe && t("editor.unsafe"))),
      draft.changed && confirmButton(t("editor.discard"), t("editor.discard.sure"), discard),
      draft.id && !draft.changed
        ? h("a.button.primary", { href: `./?deck=${draft.id}` }, t("editor.play"))
        : button(t("editor.save"), save, { class: "primary", disabled: !draft.filled.length }),
    );
  }

  #links() {
    const draft = this.#draft;
    /** @type {(kind: string, link: string) => ReturnType<typeof h>} */
    const row = (kind, link) =>
      h(
        ".link",
        null,
        field(t(`editor.link.${kind}`), { readonly: true, value: link }),
        button([icon("link"), t("invite.copy")], () => copy(link)),
      );
    const remove = () => this.#attempt(() => draft.delete().then(() => location.assign("decks")));

    return h(
      "section.links",
      null,
      h("h2", null, t("editor.links")),
      row("play", `${info.url}?deck=${draft.id}`),
      row("edit", `${info.url}decks#${draft.id}.${draft.secret}`),
      h("p.small", null, t("editor.kept", { days: info.deck_days })),
      confirmButton(t("editor.delete"), t("editor.delete.sure"), remove),
    );
  }

  #exports() {
    const draft = this.#draft;
    const name = draft.title.replace(/[^\p{L}\p{N} _-]/gu, "").trim() || "revelations";
    const buttons = ["xlsx", "csv"].map((format) =>
      button([icon("download"), format.toUpperCase()], () =>
        this.#attempt(async () => download(await draft.file(format), `${name}.${format}`)),
      ),
    );
    const print = `print?${draft.changed ? "draft" : "deck"}=${draft.id}`;
    return h(
      "section.exports",
      null,
      h("h2", null, t("editor.export")),
      h(".row", null, buttons, h("a.button", { href: print }, icon("print"), t("print"))),
    );
  }

  #otherDecks() {
    const room = browserStorage.get("room", "");
    const others = ownDecks().filter((one) => one.id !== this.#draft.id);
    const links = others.map((one) =>
      h("a.button", { href: `decks#${one.id}.${one.secret}` }, h("bdi", null, deckName(one))),
    );
    return h(
      "section.others",
      null,
      h("h2", null, t("editor.others")),
      h(
        ".row",
        null,
        links,
        this.#draft.id && h("a.button", { href: "decks" }, icon("plus"), t("editor.new")),
        h("a.button", { href: "print" }, icon("print"), t("print.builtin")),
        room && h("a.button", { href: room }, icon("arrow"), t("home.resume")),
      ),
    );
  }

  /**
   * Do one thing at a time, and show why if it fails.
   * @param {() => Promise<unknown>} work
   */
  async #attempt(work) {
    if (this.#busy) return false;
    this.#busy = true;
    this.#problem = "";
    redraw();

    this.#work = work().catch((error) => {
      this.#problem = problemOf(error);
    });
    await this.#work;
    this.#busy = false;
    redraw();
    return !this.#problem;
  }
}

/** @param {unknown} error */
function problemOf(error) {
  const code = errorCode(error);
  // The deck reader's messages name the row, and are already in this language.
  const worded = error instanceof ApiError && code === "bad_deck" && error.message;
  return worded || (code === "stale" ? t("editor.stale") : errorText(code));
}
