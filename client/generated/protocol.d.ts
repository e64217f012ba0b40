// Generated from src/revelations/protocol by `npm run build`. Do not edit.

export type Declared =
  | ClientMessage
  | ServerMessage
  | Hello
  | Ping
  | Language
  | Swap
  | Redraw
  | Choose
  | Vote
  | Guess
  | Reveal
  | Pass
  | Start
  | Next
  | End
  | Configure
  | Tone
  | Sit
  | Recolour
  | Arrange
  | SitOut
  | SitIn
  | Leave
  | Claim
  | Approve
  | Deny
  | Remove
  | Delete
  | Explain
  | React
  | Write
  | Unwrite
  | View
  | RoomView
  | Phase
  | Player
  | Person
  | BoardSlot
  | Emotion
  | Pile
  | SituationView
  | GuessView
  | ShareView
  | Line
  | Reaction
  | Ending
  | PastRound
  | RevealedVote
  | Reading
  | DeckView
  | YouView
  | ClaimView
  | Watcher
  | ErrorMessage
  | Pong
  | Message
  | Command
  | PhoneAddress
  | Hosting;
export type ClientMessage =
  | Hello
  | Ping
  | Language
  | Swap
  | Redraw
  | Choose
  | Vote
  | Guess
  | Reveal
  | Pass
  | Start
  | Next
  | End
  | Configure
  | Sit
  | Recolour
  | Arrange
  | SitOut
  | SitIn
  | Leave
  | Claim
  | Approve
  | Deny
  | Remove
  | Delete
  | Explain
  | React
  | Write
  | Unwrite;
export type Tone = "light" | "serious" | "spicy";
export type ServerMessage = View | ErrorMessage | Pong;
export type Phase = "choose" | "guess" | "lobby" | "over" | "recap" | "share" | "swap" | "vote";
export type Emotion =
  | "amusement"
  | "anger"
  | "boredom"
  | "curiosity"
  | "desire"
  | "disappointment"
  | "disgust"
  | "distrust"
  | "embarrassment"
  | "enthusiasm"
  | "fear"
  | "gratitude"
  | "jealousy"
  | "joy"
  | "pride"
  | "sadness"
  | "serenity"
  | "tenderness";
/**
 * X holds the unpleasant emotions and O the pleasant ones.
 */
export type Pile = "O" | "X";

/**
 * The first message on a socket.
 */
export interface Hello {
  type: "hello";
  token: string;
  lang?: string;
}
/**
 * Answered with `pong`, since a script can't see the protocol's own pings.
 */
export interface Ping {
  type: "ping";
}
/**
 * Read situations in another language on this socket. Answered with a view.
 */
export interface Language {
  type: "language";
  id: string;
  lang: string;
}
export interface Swap {
  type: "swap";
  seat: string;
  slot: 0 | 1 | 2 | 3 | 4 | 5;
  id: string;
  step?: number | null;
}
export interface Redraw {
  type: "redraw";
  seat: string;
  id: string;
  step?: number | null;
}
export interface Choose {
  type: "choose";
  seat: string;
  index: number;
  id: string;
  step?: number | null;
}
export interface Vote {
  type: "vote";
  seat: string;
  slot: 0 | 1 | 2 | 3 | 4 | 5;
  id: string;
  step?: number | null;
}
export interface Guess {
  type: "guess";
  seat: string;
  target: string;
  slot: 0 | 1 | 2 | 3 | 4 | 5;
  id: string;
  step?: number | null;
}
/**
 * In a talking game, show one's own vote.
 */
export interface Reveal {
  type: "reveal";
  seat: string;
  id: string;
  step?: number | null;
}
/**
 * In a talking game, keep one's vote secret.
 */
export interface Pass {
  type: "pass";
  seat: string;
  id: string;
  step?: number | null;
}
export interface Start {
  type: "start";
  first?: string | null;
  id: string;
  step?: number | null;
}
export interface Next {
  type: "next";
  id: string;
  step?: number | null;
}
export interface End {
  type: "end";
  id: string;
  step?: number | null;
}
/**
 * Change the settings that are named, and leave the others.
 */
export interface Configure {
  type: "configure";
  tones?: Tone[] | null;
  decks?: string[] | null;
  talking?: boolean | null;
  writing?: boolean | null;
  locked?: boolean | null;
  id: string;
  step?: number | null;
}
export interface Sit {
  type: "sit";
  name: string;
  colour?: ("amber" | "coral" | "lime" | "rose" | "sky" | "slate" | "teal" | "violet") | null;
  id: string;
  step?: number | null;
}
export interface Recolour {
  type: "recolour";
  seat: string;
  colour: "amber" | "coral" | "lime" | "rose" | "sky" | "slate" | "teal" | "violet";
  id: string;
  step?: number | null;
}
/**
 * Put all the seats in this order, clockwise.
 */
export interface Arrange {
  type: "arrange";
  seats: string[];
  id: string;
  step?: number | null;
}
export interface SitOut {
  type: "sit_out";
  seat: string;
  id: string;
  step?: number | null;
}
export interface SitIn {
  type: "sit_in";
  seat: string;
  id: string;
  step?: number | null;
}
export interface Leave {
  type: "leave";
  seat: string;
  id: string;
  step?: number | null;
}
/**
 * Ask for a seat that another device holds. With no seat, stop asking.
 */
export interface Claim {
  type: "claim";
  seat?: string | null;
  id: string;
  step?: number | null;
}
export interface Approve {
  type: "approve";
  device: string;
  seat: string;
  id: string;
  step?: number | null;
}
export interface Deny {
  type: "deny";
  device: string;
  seat: string;
  id: string;
  step?: number | null;
}
/**
 * Put a device out of the room, with its seats. Name the device, or one of its seats.
 */
export interface Remove {
  type: "remove";
  device?: string | null;
  seat?: string | null;
  id: string;
  step?: number | null;
}
/**
 * Delete the room and all its data.
 */
export interface Delete {
  type: "delete";
  id: string;
  step?: number | null;
}
/**
 * Say in one line why one voted so.
 */
export interface Explain {
  type: "explain";
  seat: string;
  text: string;
  id: string;
  step?: number | null;
}
export interface React {
  type: "react";
  seat: string;
  target: string;
  reaction: "heart" | "laugh" | "same" | "wow";
  id: string;
  step?: number | null;
}
/**
 * Slip a situation into the next game.
 */
export interface Write {
  type: "write";
  seat: string;
  text: string;
  tone?: Tone;
  id: string;
  step?: number | null;
}
export interface Unwrite {
  type: "unwrite";
  situation: string;
  id: string;
  step?: number | null;
}
export interface View {
  type: "view";
  version: number;
  room: RoomView;
  you: YouView;
  ack?: string;
}
/**
 * What every device in the room sees.
 */
export interface RoomView {
  code: string;
  phase: Phase;
  step: number;
  round: number;
  rounds_played: number;
  players: Player[];
  departed: Person[];
  watchers: number;
  active: string | null;
  guesser: string | null;
  speaker: string | null;
  next_active: string | null;
  board: BoardSlot[];
  situation: SituationView | null;
  guesses: GuessView[];
  shares: ShareView[];
  lines: Line[];
  reactions: Reaction[];
  score: number;
  bands: number[];
  stars: number | null;
  ending: Ending | null;
  tones: Tone[];
  decks: DeckView[];
  situations: number;
  written: number;
  talking: boolean;
  writing: boolean;
  locked: boolean;
}
export interface Player {
  seat: string;
  name: string;
  colour: "amber" | "coral" | "lime" | "rose" | "sky" | "slate" | "teal" | "violet";
  host: boolean;
  away: boolean;
  out: boolean;
  playing: boolean;
  voted: boolean;
}
export interface Person {
  seat: string;
  name: string;
  colour: "amber" | "coral" | "lime" | "rose" | "sky" | "slate" | "teal" | "violet";
}
export interface BoardSlot {
  emotion: Emotion;
  pile: Pile;
}
export interface SituationView {
  tone: Tone;
  text: string;
  lang: string;
  id: string | null;
}
export interface GuessView {
  by: string;
  target: string;
  guess: number;
  vote: number;
}
export interface ShareView {
  seat: string;
  vote: number | null;
}
export interface Line {
  seat: string;
  text: string;
}
export interface Reaction {
  by: string;
  target: string;
  reaction: "heart" | "laugh" | "same" | "wow";
}
export interface Ending {
  rounds: PastRound[];
  readings: Reading[];
  games: number;
  all_readings: Reading[];
}
export interface PastRound {
  situation: SituationView;
  votes: RevealedVote[];
}
export interface RevealedVote {
  seat: string;
  emotion: Emotion;
}
/**
 * How well one player read another.
 */
export interface Reading {
  by: string;
  target: string;
  right: number;
  guesses: number;
}
export interface DeckView {
  id: string;
  title: string;
}
/**
 * What one device alone sees.
 */
export interface YouView {
  device: string;
  host: boolean;
  seats: string[];
  votes: {
    [k: string]: number;
  };
  card: SituationView[] | null;
  targets: string[];
  may: ("next" | "start") | null;
  written: SituationView[];
  claim: string | null;
  claims: ClaimView[];
  watchers: Watcher[];
}
export interface ClaimView {
  device: string;
  seat: string;
}
export interface Watcher {
  device: string;
  away: boolean;
}
export interface ErrorMessage {
  type: "error";
  id: string | null;
  code: string;
  message: string;
  seat?: string;
}
export interface Pong {
  type: "pong";
  client: string;
  store: boolean;
  shared?: string | null;
}
export interface Message {
  type: "message";
}
export interface Command {
  type: "command";
  id: string;
  step?: number | null;
}
export interface PhoneAddress {
  url: string;
  adapter: string;
}
export interface Hosting {
  addresses: PhoneAddress[];
  sharing: "failed" | "not_installed" | "off" | "on" | "starting";
  can_stop: boolean;
}
