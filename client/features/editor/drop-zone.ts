// Takes a chosen or dropped file, or pasted text, and hands it to `Imports`.

import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import { Draft } from "../../state/draft.ts";
import { icon } from "../../ui/art.ts";
import { bindValue, button, field, fileButton, form } from "../../ui/controls.ts";
import { closeDialog, openDialog } from "../../ui/screen/dialog.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { keyIn, setAddress } from "./addresses.ts";
import type { Imports } from "./imports.ts";
import { problemOf } from "./problems.ts";

const KEY_FILE_BYTES = 2000;

export class DropZone {
  busy = false;
  #dragging = false;
  #problems: string[] = [];
  #queue = Promise.resolve();
  #pasted = new Draft("list");

  #imports;

  constructor(imports: Imports) {
    this.#imports = imports;
    addEventListener("dragover", (event) => {
      event.preventDefault();
      this.#showDrag(true);
    });
    addEventListener("dragleave", (event) => this.#showDrag(!!event.relatedTarget));
    // Or a link that slips under the pointer would be dropped into the deck.
    addEventListener("dragstart", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      this.#showDrag(false);
      this.#receive(event, event.dataTransfer);
    });
    addEventListener("paste", (event) => this.#receive(event, event.clipboardData));
  }

  draw() {
    return h(
      "section.drop",
      { class: this.#dragging && "dragging" },
      h(
        ".row",
        null,
        fileButton([icon("up"), t("editor.file")], (files) => this.#read(files), true),
        button([icon("pencil"), t("editor.paste")], () => this.#openPaste()),
      ),
      this.#pasted.text.trim() && h("p", { key: "waiting" }, t("editor.paste.waiting")),
      h("p.small.pointer-only", null, t("editor.drop")),
      this.#alert(),
    );
  }

  #alert() {
    return this.#problems.length > 0 && h("p.warning", { role: "alert" }, this.#problems.join(" "));
  }

  #showDrag(dragging: boolean) {
    if (dragging !== this.#dragging) redraw();
    this.#dragging = dragging;
  }

  #openPaste() {
    this.#problems = [];
    const props = { rows: 8, required: true, autofocus: true };
    openDialog(() => ({
      title: t("editor.paste"),
      content: form(
        () => this.busy || this.#read([this.#pasted.text]),
        field(
          t("editor.paste.label"),
          { ...props, ...bindValue(this.#pasted, "text") },
          "textarea",
        ),
        this.#alert(),
        h("button.button.primary", null, t("editor.paste.go")),
      ),
    }));
  }

  /** Files dropped or pasted anywhere, text outside a field, and a list in an empty row. */
  #receive(event: Event, data: DataTransfer | null) {
    const text = data?.getData("text/plain") ?? "";
    const input = event.target instanceof Element ? event.target.closest("input, textarea") : null;
    const isList = input?.matches(".text:placeholder-shown") && /\S[\t\r\n]+\S/.test(text);
    // Cells copied from a spreadsheet come with a picture of themselves.
    const files = [...(data?.files ?? [])].filter(
      (file) => !(text && file.type.startsWith("image/")),
    );
    if (!files.length && ((input && !isList) || !text)) return;

    event.preventDefault();
    this.#read(files.length ? files : [text]);
  }

  #read(sources: (File | string)[]) {
    if (!this.busy) this.#problems = [];
    this.busy = true;
    redraw();

    for (const source of sources) this.#queue = this.#queue.then(() => this.#readOne(source));
    const last = this.#queue;
    last.then(() => {
      this.busy = last !== this.#queue;
      redraw();
    });
  }

  async #readOne(source: File | string) {
    const typed = typeof source === "string";
    const file = typed ? new File([source], "") : source;
    try {
      // A secret link opens its deck, and must never end up on a card.
      const key = file.size < KEY_FILE_BYTES && keyIn(await file.text());
      if (key) {
        if (source === this.#pasted.text && !/\s/.test(source.trim())) this.#pasted.clear();
        setAddress(key);
        return location.reload();
      }

      await this.#imports.add(file);
      if (source === this.#pasted.text) this.#pasted.clear();
      if (typed) closeDialog();
    } catch (error) {
      const text = problemOf(error);
      this.#problems.push(file.name ? t("news.line", { name: file.name, text }) : text);
    }
  }
}
