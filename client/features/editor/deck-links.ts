// A saved deck's two links, and a file to keep them in.

import { info } from "../../connection/api.ts";
import { h } from "../../lib/dom.ts";
import { t } from "../../lib/i18n.ts";
import { SERVERLESS } from "../../lib/serverless.ts";
import type { DeckDraft } from "../../state/deck-draft.ts";
import { icon } from "../../ui/art.ts";
import { button, confirmButton, field } from "../../ui/controls.ts";
import { deckName } from "../../ui/deck-name.ts";
import { copy, download } from "../../ui/transfer.ts";
import { linksToShare } from "./addresses.ts";

export function fileName({ title }: DeckDraft) {
  return title.replace(/[^\p{L}\p{N} _-]/gu, "").trim() || "revelations";
}

export function deckLinks(draft: DeckDraft, remove: () => void) {
  const deletion = confirmButton(t("editor.delete"), t("editor.delete.sure"), remove);
  if (SERVERLESS) return h("section.keeping", null, h("p", null, t("editor.keep.why")), deletion);

  const links = linksToShare(draft);
  const link = (kind: "play" | "edit") =>
    h(
      ".link",
      null,
      field(t(`editor.link.${kind}`), { readonly: true, value: links[kind] }),
      button([icon("link"), t("invite.copy")], () => copy(links[kind])),
    );

  const keepFile = () => {
    const parts = [
      `Révélations · ${deckName(draft)}`,
      `${t("editor.link.play")}\r\n${links.play}`,
      `${t("editor.link.edit")}\r\n${links.edit}`,
    ];
    // The mark tells Notepad and phones that this is UTF-8.
    const file = new Blob([`\ufeff${parts.join("\r\n\r\n")}\r\n`], { type: "text/plain" });
    download(file, `${t("editor.keep.name", { title: fileName(draft) })}.txt`);
  };
  const qr = { src: `api/decks/${draft.id}/qr.svg`, alt: t("editor.qr"), width: 144, height: 144 };

  return h(
    "section.keeping",
    null,
    h("h2", null, t("editor.share")),
    h(".sharing", null, link("play"), h("img", qr)),
    h(
      "section.panel",
      null,
      h("h2", null, t("editor.keep")),
      h("p", null, t("editor.keep.why")),
      button([icon("download"), t("editor.keep.file")], keepFile),
      link("edit"),
      h("p.small", null, t("editor.kept", { days: info.deck_days })),
    ),
    deletion,
  );
}
