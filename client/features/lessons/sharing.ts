// A lesson in a file, or in a link's fragment, which holds the whole of it.

import { call } from "../../connection/api.ts";
import { RequestError } from "../../connection/errors.ts";
import { LESSON_FORMAT, MAX_LESSON_BYTES } from "../../generated/constants.ts";
import { t } from "../../lib/i18n.ts";
import { pageAddress } from "../../lib/pages.ts";
import { copy, download } from "../../ui/transfer.ts";
import type { Lesson } from "./lesson.ts";

function fileOf(lesson: Lesson, indent = 0) {
  return JSON.stringify({ format: LESSON_FORMAT, lesson }, null, indent);
}

export function saveFile(lesson: Lesson) {
  download(new Blob([fileOf(lesson, 1)], { type: "application/json" }), `${lesson.title}.json`);
}

export async function readFile(file: Blob): Promise<Lesson> {
  if (file.size > MAX_LESSON_BYTES) throw new RequestError("bad_lesson");
  return call("POST", "api/lessons/read", file);
}

/** In URL-safe base64, which chat apps and mail leave whole. */
export function fragmentOf(lesson: Lesson) {
  const bytes = [...new TextEncoder().encode(fileOf(lesson))];
  const base64 = btoa(bytes.map((byte) => String.fromCharCode(byte)).join(""));
  return `#lesson=${base64.replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "")}`;
}

export function copyLink(lesson: Lesson) {
  const link = new URL(pageAddress(`lessons${fragmentOf(lesson)}`), location.href);
  copy(link.href, t("lessons.link.failed"));
}

export async function readLink(data: string) {
  let binary: string;
  try {
    binary = atob((data.match(/^[\w-]*/)?.[0] ?? "").replace(/-/g, "+").replace(/_/g, "/"));
  } catch {
    throw new RequestError("bad_lesson");
  }
  return readFile(new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]));
}
