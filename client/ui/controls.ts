// Buttons, fields and switches.

import { type Child, h, type Props } from "../lib/dom.ts";
import { chooseLanguage, errorText, LANGUAGES, language, t } from "../lib/i18n.ts";
import { icon } from "./art.ts";
import { closeDialog, openDialog } from "./screen/dialog.ts";
import { redraw } from "./screen/redraw.ts";
import { toast } from "./screen/toast.ts";
import { tappedLow } from "./tap-guard.ts";

/** Keyboards "correct" names and codes unless told not to. */
export const AS_TYPED = { autocomplete: "off", autocorrect: "off", spellcheck: "false" };

export function button(label: Child, action: () => unknown, props?: Props) {
  // Keyed by its words, so that focus never stays on a button that now means something else.
  const key = [label].flat().find((part) => typeof part === "string");
  return h("button.button", { type: "button", key, onclick: () => action(), ...props }, label);
}

export function iconButton(name: string, label: string, action: () => unknown, props?: Props) {
  const all = { type: "button", "aria-label": label, title: label, ...props };
  return h("button.round", { ...all, onclick: () => action() }, icon(name));
}

export function form(action: () => unknown, ...children: Child[]) {
  const onsubmit = (event: Event) => {
    event.preventDefault();
    const tooLong = (event.target as Element).querySelector<HTMLElement>("[aria-invalid=true]");
    if (tooLong) tooLong.focus();
    else action();
  };
  return h("form", { onsubmit }, children);
}

/** The props that keep a field and a property of `holder` equal. */
export function bindValue<Name extends string>(
  holder: Record<Name, unknown>,
  name: Name,
  after?: () => unknown,
) {
  const oninput = (event: { target: HTMLInputElement }) => {
    holder[name] = event.target.value;
    after?.();
  };
  return { value: holder[name], oninput };
}

/** @param props A browser would cut a paste at `maxlength` unseen, so this counts the excess. */
export function field(label: string, { maxlength, ...props }: Props, tag = "input") {
  const count = excessOf(props.value, maxlength);
  const oninput = (event: { target: HTMLInputElement }) => {
    props.oninput?.(event);
    if (count || excessOf(event.target.value, maxlength)) redraw();
  };
  return h(
    "label.field",
    null,
    h("span", null, label),
    h(tag, { dir: "auto", ...props, oninput, "aria-invalid": count > 0 || null }),
    count > 0 && h("b.warning", { role: "alert" }, t("too_long", { count })),
  );
}

/** For a few sentences, with a count of its characters. */
export function textBox(label: string, maxlength: number, { value, oninput }: Props) {
  const count = (event: Event) => {
    oninput(event);
    redraw();
  };
  return [
    field(label, { value, oninput: count, maxlength, rows: 3 }, "textarea"),
    h("p.counter", { "aria-hidden": true }, `${excessOf(value, 0)} / ${maxlength}`),
  ];
}

export function excessOf(text: string | null | undefined, most = Infinity) {
  return Math.max(0, [...(text ?? "").trim().normalize()].length - most);
}

export function toggle(
  label: string,
  detail: string,
  checked: boolean,
  onChange: (checked: boolean) => unknown,
) {
  return h(
    "label.toggle",
    null,
    h("span", null, h("bdi", null, label), detail && h("small", null, detail)),
    h("input", { type: "checkbox", role: "switch", checked, onchange: () => onChange(!checked) }),
  );
}

/** @param options Each is a value and its name. */
export function select(
  label: string,
  value: string,
  options: string[][],
  // biome-ignore lint/suspicious/noExplicitAny: the DOM gives any option back as a plain string
  onChoice: (value: any) => unknown,
) {
  const onchange = (event: { target: HTMLSelectElement }) => onChoice(event.target.value);
  return h(
    "select",
    { "aria-label": label, value, onchange },
    options.map(([value, name]) => h("option", { key: value, value }, name)),
  );
}

export function fileButton(label: Child, onFiles: (files: File[]) => unknown, multiple = false) {
  const onchange = ({ target }: { target: HTMLInputElement }) => {
    if (target.files?.length) onFiles([...target.files]);
    // Or picking the same file again would be no change.
    target.value = "";
  };
  return h("label.button", null, label, h("input.unseen", { type: "file", multiple, onchange }));
}

export function chip(label: Child, pressed: boolean, action: () => unknown, props?: Props) {
  return button(label, action, { class: "chip", "aria-pressed": pressed, ...props });
}

export function languagePicker() {
  const choose = async (tag: string) => {
    await chooseLanguage(tag).catch(() => toast(errorText("offline")));
    redraw();
  };
  const chips = Object.entries(LANGUAGES).map(([tag, name]) =>
    chip(name, tag === language, () => choose(tag), { lang: tag }),
  );
  return h(".chips", { role: "group", "aria-label": t("language.label") }, chips);
}

/** A button for something that can't be undone. */
export function confirmButton(
  label: string,
  consequence: string,
  action: () => unknown,
  look: Props["class"] = "grave",
) {
  const ask = () => askToConfirm(label, consequence, { [label]: action });
  return button(label, ask, { class: look });
}

/**
 * The question opens in the other half of the screen from the tap, out of a second tap's reach.
 * @param choices By their labels. Cancel is added.
 */
export function askToConfirm(
  title: string,
  consequence: string,
  choices: Record<string, () => unknown>,
) {
  const buttons = Object.entries(choices).map(([label, action]) => {
    const go = () => {
      closeDialog();
      action();
    };
    return button(label, go, { class: "primary" });
  });
  const content = [
    h("p", null, consequence),
    h(".row", null, button(t("cancel"), closeDialog), buttons),
  ];
  const place = tappedLow() ? "top" : "bottom";
  openDialog(() => ({ title, content, place }));
}
