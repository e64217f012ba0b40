// "Read it differently": a file's sheets, separator, encoding and columns.

import type { SheetPreview } from "../../connection/answers.ts";
import { TONES } from "../../generated/constants.ts";
import { h } from "../../lib/dom.ts";
import { LANGUAGES, t } from "../../lib/i18n.ts";
import type { Row } from "../../state/deck-rows.ts";
import type { Import } from "../../state/draft-storage.ts";
import { button, select, toggle } from "../../ui/controls.ts";
import { closeDialog, openDialog } from "../../ui/screen/dialog.ts";
import type { Imports } from "./imports.ts";
import { languageName } from "./selects.ts";

const SEPARATORS = ["none", "tab", "semicolon", "comma", "bar"];
const ROLES = ["text", "tone", "likely", "theme", "question", "title", "ignore"];
const WITH_LANGUAGE = ["text", "question", ...TONES];
const MORE_LANGUAGES = "ar ca cs da el eu fi he hu it ja ko nl no pl pt ro ru sv tr uk zh";
const WINDOWS_PAGES = [1252, 1250, 1251, 1253, 1254, 1255, 1256, 1257, 874];
const ENCODINGS = {
  "utf-8": "UTF-8",
  "utf-16-le": "UTF-16 LE",
  "utf-16-be": "UTF-16 BE",
  ...Object.fromEntries(WINDOWS_PAGES.map((page) => [`cp${page}`, `Windows-${page}`])),
  "mac-roman": "Mac Roman",
  "iso8859-15": "ISO 8859-15",
  "iso8859-2": "ISO 8859-2",
  cp850: "DOS 850",
  "koi8-r": "KOI8-R",
  cp932: "Shift JIS",
  gb18030: "GB 18030",
  big5hkscs: "Big5",
  cp949: "EUC-KR",
};

/** @param sample The first rows that the choices give. */
export function openReadingChoices(one: Import, imports: Imports, sample: () => Row[]) {
  openDialog(() => ({
    title: t("import.differently"),
    content: [
      fileChoices(one, imports),
      one.preview.sheets.map((sheet, index) => sheetChoices(one, imports, sheet, index + 1)),
      imports.problem && h("p.warning", { role: "alert" }, imports.problem),
      h(
        "ul.sample",
        { "aria-live": "polite" },
        sample().map(({ texts }) => h("li", { dir: "auto" }, Object.values(texts).join(" / "))),
      ),
      button(t("import.done"), closeDialog, { class: "primary" }),
    ],
  }));
}

function fileChoices(one: Import, imports: Imports) {
  const menu = (name: "separator" | "encoding", options: string[][]) => {
    const [label, value] = [t(`import.${name}`), one.choices[name] ?? one.preview[name]];
    // The columns change with it, so the choices about them go.
    const choose = (chosen: string) => imports.readAgain(one, { [name]: chosen, sheets: {} });
    const all = options.some(([known]) => known === value) ? options : [[value, value], ...options];
    return (
      value &&
      h(".field", null, h("span", null, label), select(label, value, all as string[][], choose))
    );
  };
  const separators = SEPARATORS.map((name) => [name, t(`import.separator.${name}`)]);
  return h(
    ".options",
    null,
    menu("separator", separators),
    one.name && menu("encoding", Object.entries(ENCODINGS)),
  );
}

function sheetChoices(one: Import, imports: Imports, sheet: SheetPreview, place: number) {
  const { sheets } = one.preview;
  const chooseSheet = (read: boolean) => {
    sheet.read = read;
    const places = sheets.flatMap((other, index) => (other.read ? `#${index + 1}` : []));
    imports.readAgain(one, { read: places });
  };

  const columns = sheet.columns.map((column) => {
    const { letter, name } = column;
    const [role, lang = ""] = column.role.split(":");
    const choose = (role: string, lang: string) => {
      column.role = lang && WITH_LANGUAGE.includes(role) ? `${role}:${lang}` : role;
      const chosen = one.choices.sheets ?? {};
      const columns = { ...chosen[place]?.columns, [letter]: column.role };
      imports.readAgain(one, { sheets: { ...chosen, [place]: { columns } } });
    };
    return h(
      ".field",
      { key: letter },
      h("span", null, h("b", null, letter), " ", h("bdi", null, name)),
      select(t("import.column", { letter }), role, roles(), (to) => choose(to, lang)),
      WITH_LANGUAGE.includes(role) &&
        select(t("import.language", { letter }), lang, languages(lang), (to) => choose(role, to)),
    );
  });
  return [
    sheets.length > 1 && toggle(sheet.name ?? "", "", sheet.read, chooseSheet),
    h(".options", { key: place }, sheet.read && columns),
  ];
}

function roles() {
  return [
    ...ROLES.map((role) => [role, t(`import.role.${role}`)]),
    ...TONES.map((tone) => [tone, t("import.role.toned", { tone: t(`tone.${tone}`) })]),
  ];
}

function languages(chosen: string) {
  const tags = new Set(["", ...Object.keys(LANGUAGES), ...MORE_LANGUAGES.split(" "), chosen]);
  return [...tags].map((tag) => [tag, tag ? languageName(tag) : t("import.language.none")]);
}
