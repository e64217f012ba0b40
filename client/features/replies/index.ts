// The talk about one revealed round: what each felt and why, the replies, and the reactions.

import { errorCode } from "../../connection/errors.ts";
import { MAX_REPLY, REACTIONS } from "../../generated/constants.ts";
import type { PastRound, Person, Reaction } from "../../generated/protocol.ts";
import { h } from "../../lib/dom.ts";
import { errorText, t } from "../../lib/i18n.ts";
import type { Actions } from "../../state/actions.ts";
import { personIn } from "../../state/games.ts";
import { journalOf } from "../../state/journal.ts";
import type { RoomState } from "../../state/room-state.ts";
import { can } from "../../state/settings.ts";
import { icon } from "../../ui/art.ts";
import { bindValue, button, chip, form, textBox } from "../../ui/controls.ts";
import { pastRound, talkAfter } from "../../ui/past-round.ts";
import { nameTag } from "../../ui/players.ts";
import { openDialog } from "../../ui/screen/dialog.ts";
import { redraw } from "../../ui/screen/redraw.ts";

interface Shown {
  people: Person[];
  round: PastRound;
}

/** Who writes to whom, and about what. */
interface Address {
  game: number;
  round: number;
  seat: string;
  target: string;
}

export function openTalk(state: RoomState, actions: Actions, game: number, number: number) {
  const picked = { seat: "", target: "" };
  const openedForNews = state.you.news?.game === game && state.you.news.round === number;
  let fetched: Shown | undefined;
  let [fetchedAt, readAt, problem] = [-1, -1, ""];

  const markRead = (version: number) => {
    if (!state.you.news || version === readAt || document.hidden) return;
    if (openedForNews && readAt < 0) requestAnimationFrame(showLatest);
    readAt = version;
    actions.ask("mark_read", { game, round: number, version });
  };
  const load = async () => {
    fetchedAt = state.room.talk_version;
    try {
      const kept = await state.connection.pastGame(game, number);
      const round = kept?.rounds[0];
      if (kept && round) fetched = { people: kept.people, round };
      problem = round ? "" : "not_allowed";
    } catch (error) {
      problem = errorCode(error);
    }
    // A seat's new device may not be allowed its old games, and must not be called to one for ever.
    if (problem === "not_allowed") markRead(fetchedAt);
    redraw();
  };

  openDialog(() => {
    const title = t("talk.open");
    const inView = fromView(state, game, number);
    if (inView) fetched = inView;
    else if (fetchedAt !== state.room.talk_version) load();

    if (!fetched) {
      const content = problem
        ? [h("p", { role: "alert" }, errorText(problem)), button(t("retry"), load)]
        : h("p", { role: "status" }, t("talk.loading"));
      return { title, content };
    }

    const { round } = fetched;
    markRead(round.talk?.version ?? 0);
    // An open journal has a copy of its own.
    const behind = journalOf(state)?.read?.games.find((one) => one.number === game);
    if (behind?.rounds[number - 1]) behind.rounds[number - 1].talk = round.talk;

    const { question } = round.situation;
    const content = [
      pastRound(fetched, round, true, ""),
      question && h("p.talk-question", { dir: "auto" }, question),
      h(".thread", { role: "log" }, talkAfter(fetched, round)),
      composer(state, actions, fetched, game, picked),
    ];
    return { title, content };
  });
}

function showLatest() {
  document.querySelector(".thread > :last-child")?.scrollIntoView({ block: "center" });
}

function fromView({ room, people }: RoomState, game: number, number: number): Shown | undefined {
  const round = room.past.find((one) => room.game === game && one.number === number);
  return round && { round, people };
}

function composer(
  state: RoomState,
  actions: Actions,
  shown: Shown,
  game: number,
  picked: Pick<Address, "seat" | "target">,
) {
  const players = shown.round.votes.map(({ seat }) => seat);
  const speakers = players.filter((one) => state.holds(one));
  const seat = speakers.includes(picked.seat) ? picked.seat : speakers[0];
  const others = players.filter((one) => one !== seat);
  const target = others.includes(picked.target) ? picked.target : others[0];
  if (!seat || !target) return null;

  const choice = (which: "seat" | "target", label: string, seats: string[], chosen: string) => {
    const pick = (one: string) => () => {
      picked[which] = one;
      redraw();
    };
    const chips = seats.map((one) =>
      chip(nameTag(personIn(shown, one)), one === chosen, pick(one), { key: one }),
    );
    const props = { key: which, role: "group", "aria-label": label };
    return seats.length > 1 && h(".chips", props, h("span.small", null, label), chips);
  };

  const address = { game, round: shown.round.number, seat, target };
  const { name } = personIn(shown, target);
  return [
    choice("seat", t("talk.from"), speakers, seat),
    choice("target", t("talk.to"), others, target),
    reactionBar(actions, shown.round, address, name),
    mayType(state) && replyForm(state, actions, address, name),
  ];
}

function reactionBar(actions: Actions, round: PastRound, address: Address, name: string) {
  const { seat, target } = address;
  const { reactions = [], replies = [] } = round.talk ?? {};
  const own = reactions.filter((one) => one.by === seat && one.target === target);
  const offer = (reaction: Reaction["reaction"]) =>
    chip(
      [icon(`react-${reaction}`), t(`reaction.${reaction}`)],
      own.some((one) => one.reaction === reaction),
      () => actions.send("react", { ...address, reaction }),
    );

  const felt = round.votes.find((one) => one.seat === seat)?.emotion;
  const wasMisread = round.guesses.some((one) => one.target === seat && one.emotion !== felt);
  const wasWrittenTo = replies.some((one) => one.by === target && one.target === seat);
  return h(
    ".chips",
    { key: "reactions", role: "group", "aria-label": t("react.to", { name }) },
    REACTIONS.map(offer),
    wasMisread && wasWrittenTo && offer("understood"),
  );
}

function mayType(state: RoomState) {
  const { typed } = state.room;
  const needsApproval = typed === "approve_all" && !can(state, "review_text");
  return typed !== "off" && !needsApproval && !state.you.silenced;
}

function replyForm(state: RoomState, actions: Actions, address: Address, name: string) {
  const draft = state.draft(`reply.${address.game}.${address.round}`, address.seat);
  const send = () => {
    const text = draft.text.trim();
    if (!text) return;
    // The outbox holds it from here, and a refusal gives it back.
    draft.clear();
    actions.send("reply", { ...address, text }).then((accepted) => {
      if (!accepted) draft.text = `${text}\n${draft.text}`.trim();
      redraw();
    });
  };
  const unsent = state.pending("reply").filter(({ round }) => round === address.round);
  return form(
    send,
    unsent.map(({ text }) => h("p.small", { dir: "auto" }, t("talk.unsent", { text }))),
    textBox(t("talk.write", { name }), MAX_REPLY, bindValue(draft, "text")),
    h("button.button.primary", null, t("talk.send")),
  );
}
