// The front page: make a room, or join one by its code.

import { keptRooms, offerKey } from "../../connection/admission.ts";
import { call } from "../../connection/api.ts";
import { h } from "../../lib/dom.ts";
import { errorText, t } from "../../lib/i18n.ts";
import { pageAddress } from "../../lib/pages.ts";
import { readCode, readKey } from "../../lib/room-code.ts";
import { SERVERLESS } from "../../lib/serverless.ts";
import { Draft } from "../../state/draft.ts";
import { roomAddress } from "../../state/hidden-code.ts";
import { CROWD_MODE } from "../../state/modes.ts";
import { icon } from "../../ui/art.ts";
import { fan } from "../../ui/cards.ts";
import { AS_TYPED, bindValue, button, field, form, languagePicker } from "../../ui/controls.ts";
import { ownMachine } from "../../ui/own-machine.ts";
import { showPage } from "../../ui/screen/page.ts";
import { redraw } from "../../ui/screen/redraw.ts";
import { toastFailure } from "../../ui/screen/toast.ts";
import { type AsAdult, myRooms, openKept, type RoomOpener } from "./my-rooms.ts";
import { type EnterRoom, openGroupRoom, openNewRoom } from "./new-room.ts";

const KEY_LENGTH = 32;

/** @param typed A code that led nowhere. */
export async function openHome(enterRoom: EnterRoom, asAdult: AsAdult, typed = "", problem = "") {
  const joining = { code: new Draft("code", typed), problem };
  const open = (code: string) => {
    if (!SERVERLESS) return location.assign(pageAddress(roomAddress(code)));
    // A new page would have to start Python again.
    history.pushState(null, "", pageAddress(code));
    enterRoom(code);
  };
  const opener = { open, asAdult };
  const rooms = myRooms(opener);

  showPage(() =>
    h(
      "main.home",
      null,
      h(
        ".hero",
        null,
        fan(),
        h("h1", { tabindex: -1 }, "Révélations"),
        h("p.lead", null, t("tagline")),
      ),
      h(
        ".entrances",
        null,
        button(t("create"), () => openNewRoom(enterRoom), { class: "primary" }),
        !SERVERLESS && codeForm(joining, opener),
        rooms(),
        h(
          ".row",
          null,
          h("a.button.quiet", { href: "lessons" }, icon("book"), t("lessons")),
          h("a.button.quiet", { href: "decks" }, icon("pencil"), t("deck.make")),
          h("a.button.quiet", { href: "print" }, icon("print"), t("print")),
        ),
        languagePicker(),
        ownMachine.onHomePage(),
      ),
      h("p.small.credit", null, t("credit")),
    ),
  );

  const query = new URLSearchParams(location.search);
  if (query.has(CROWD_MODE)) openGroupRoom(enterRoom);
  const id = query.get("deck");
  if (!id) return;
  try {
    openNewRoom(enterRoom, await call("GET", `api/decks/${encodeURIComponent(id)}`));
  } catch (error) {
    toastFailure(error);
  }
}

function codeForm(joining: { code: Draft; problem: string }, opener: RoomOpener) {
  const join = () => {
    const [code, key] = [readCode(joining.code.text), readKey(joining.code.text)];
    joining.problem = code ? "" : "bad_code";
    if (code || key) joining.code.clear();
    redraw();
    if (!code) return;

    const kept = keptRooms().find((one) => one.code === code);
    if (key) offerKey(code, key);
    if (kept && !key) openKept(kept, opener);
    else opener.open(code);
  };
  // A pasted link is followed at once, so that its key is never drawn.
  const onInput = () => (readKey(joining.code.text)?.secret.length ?? 0) >= KEY_LENGTH && join();

  const props = { ...AS_TYPED, autocapitalize: "characters", enterkeyhint: "go", required: true };
  const look = { class: "code-field", placeholder: t("home.paste") };
  return form(
    join,
    field(t("home.code"), { ...props, ...look, ...bindValue(joining.code, "text", onInput) }),
    h("button.button", null, t("home.join")),
    h("p.warning", { role: "alert" }, joining.problem && errorText(joining.problem)),
  );
}
