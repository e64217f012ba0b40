// The server's messages, as in docs/developers/protocol.md. A test holds these fields to the JSON Schema.

export type Tone = "light" | "serious" | "spicy";
export type Phase = "lobby" | "swap" | "choose" | "vote" | "guess" | "share" | "recap" | "over";

export interface Person {
  seat: string;
  name: string;
  colour: string;
}

export interface Player extends Person {
  host: boolean;
  away: boolean;
  out: boolean;
  playing: boolean;
  voted: boolean;
}

export interface BoardSlot {
  emotion: string;
  pile: "X" | "O";
}

export interface SituationView {
  tone: Tone;
  text: string;
  lang: string;
  id: string | null;
}

export interface PastRound {
  situation: SituationView;
  votes: { seat: string; emotion: string }[];
}

export interface Reading {
  by: string;
  target: string;
  right: number;
  guesses: number;
}

export interface Ending {
  rounds: PastRound[];
  readings: Reading[];
  games: number;
  all_readings: Reading[];
}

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
  guesses: { by: string; target: string; guess: number; vote: number }[];
  shares: { seat: string; vote: number | null }[];
  lines: { seat: string; text: string }[];
  reactions: { by: string; target: string; reaction: string }[];
  score: number;
  bands: number[];
  stars: number | null;
  ending: Ending | null;
  tones: Tone[];
  decks: { id: string; title: string }[];
  situations: number;
  written: number;
  talking: boolean;
  writing: boolean;
  locked: boolean;
}

export interface YouView {
  device: string;
  host: boolean;
  seats: string[];
  votes: Record<string, number>;
  card: SituationView[] | null;
  targets: string[];
  may: "start" | "next" | null;
  written: SituationView[];
  claim: string | null;
  claims: { device: string; seat: string }[];
  watchers: { device: string; away: boolean }[];
}

export interface View {
  type: "view";
  version: number;
  room: RoomView;
  you: YouView;
  ack?: string;
}

export interface Error {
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
}

export type ServerMessage = View | Error | Pong;

// Over HTTP

export interface Info {
  url: string;
  local: boolean;
  tones: Tone[];
  decks: { id: string; title: string; situations: number }[];
  room_days: number;
  deck_days: number;
}

export interface Entry {
  tone: Tone;
  texts: Record<string, string>;
}

export interface ShownDeck {
  id: string;
  title: string;
  entries: Entry[];
  version: number | null;
}
