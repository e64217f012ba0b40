// The front page: make a room, or join one by its code.

/** @import {Tone} from "../../generated/protocol" */
/** @import {ShownDeck} from "../../transport/http" */
import { h } from "../../lib/dom.js";
import { errorText, formatList, t } from "../../lib/i18n.js";
import { readCode } from "../../lib/room-code.js";
import { browserStorage } from "../../lib/storage.js";
import { call, errorCode, info } from "../../transport/api.js";
import { icon } from "../../ui/art.js";
import { fan } from "../../ui/cards.js";
import {
  AS_TYPED,
  bindValue,
  button,
  field,
  form,
  languagePicker,
  toggle,
} from "../../ui/controls.js";
import { deckName } from "../../ui/deck-name.js";
import { ownMachine } from "../../ui/own-machine.js";
import { openRules } from "../../ui/rules.js";
import { openDialog, redraw, showPage, toast } from "../../ui/screen.js";

/** @type {Record<string, {tones: Tone[], face: string}>} */
const AUDIENCES = {
  adults: { tones: ["light", "serious", "spicy"], face: "desire" },
  family: { tones: ["light", "serious"], face: "tenderness" },
  children: { tones: ["light"], face: "amusement" },
};

/** @typedef {(code: string) => Promise<unknown>} EnterRoom */

/**
 * @param {EnterRoom} enterRoom
 * @param {string} [typed] A code that led nowhere.
 * @param {string} [problem]
 */
export async function openHome(enterRoom, typed = "", problem = "") {
  const joining = { code: typed, problem };
  /** @type {{deck: ShownDeck | null, mixed: boolean, busy: boolean}} */
  const wish = { deck: null, mixed: false, busy: false };
  const create = () =>
    openDialog(() => ({ title: t("create.who"), content: choices(wish, enterRoom) }));
  const last = browserStorage.get("room", "");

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
        button(t("create"), create, { class: "primary" }),
        codeForm(joining),
        last && h("a.button", { href: last }, icon("arrow"), t("home.resume")),
        h(
          ".row",
          null,
          button([icon("help"), t("rules")], openRules, { class: "quiet" }),
          h("a.button.quiet", { href: "decks" }, icon("pencil"), t("deck.make")),
        ),
        languagePicker(),
        ownMachine.onHomePage(),
      ),
      h("p.small.credit", null, t("credit")),
    ),
  );

  const id = new URLSearchParams(location.search).get("deck");
  if (!id) return;
  try {
    wish.deck = await call("GET", `api/decks/${encodeURIComponent(id)}`);
    create();
  } catch (error) {
    toast(errorText(errorCode(error)));
  }
}

/** @param {{code: string, problem: string}} joining */
function codeForm(joining) {
  const join = () => {
    const code = readCode(joining.code);
    joining.problem = code ? "" : "bad_code";
    if (code) location.assign(code);
    redraw();
  };
  const props = { ...AS_TYPED, autocapitalize: "characters", enterkeyhint: "go", required: true };
  return form(
    join,
    field(t("home.code"), { ...props, class: "code-field", ...bindValue(joining, "code") }),
    h("button.button", null, t("home.join")),
    h("p.warning", { role: "alert" }, joining.problem && errorText(joining.problem)),
  );
}

/**
 * @param {{deck: ShownDeck | null, mixed: boolean, busy: boolean}} wish
 * @param {EnterRoom} enterRoom
 */
function choices(wish, enterRoom) {
  const { deck } = wish;
  const create = async (/** @type {Tone[]} */ tones) => {
    if (wish.busy) return;
    wish.busy = true;
    try {
      const decks = deck ? [deck.id, ...(wish.mixed ? ["builtin"] : [])] : undefined;
      const { code, token } = await call("POST", "api/rooms", {
        tones,
        decks,
        played: browserStorage.get("played", []),
      });
      browserStorage.set(`token.${code}`, token);
      // No page load: where storage is blocked, that would lose the token.
      history.pushState(null, "", code);
      await enterRoom(code);
    } catch (error) {
      toast(errorText(errorCode(error)));
    }
    wish.busy = false;
  };
  const mix = (/** @type {boolean} */ mixed) => {
    wish.mixed = mixed;
    redraw();
  };

  const buttons = Object.entries(AUDIENCES).map(([name, audience]) => {
    const allowed = audience.tones.filter((tone) => info.tones.includes(tone));
    const detail = formatList(allowed.map((tone) => t(`tone.${tone}`)));
    const label = [
      icon(audience.face, "face.pile-O"),
      h("span", null, t(`create.${name}`), h("small", null, detail)),
    ];
    return (
      allowed.length > 0 && button(label, () => create(allowed), { key: name, class: "choice" })
    );
  });
  return [
    deck &&
      h(
        "p.lead",
        null,
        h("bdi", null, deckName(deck)),
        ` · ${t("situations", { count: deck.entries.length })}`,
      ),
    deck && toggle(t("create.mix"), "", wish.mixed, mix),
    buttons,
    h("p.small", null, t("create.hint")),
  ];
}
