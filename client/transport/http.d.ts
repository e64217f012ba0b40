// The answers of the HTTP calls that protocol/ does not declare.

import type { Tone } from "../generated/protocol";

export interface Info {
  url: string;
  local: boolean;
  tones: Tone[];
  decks: { id: string; title: string; situations: number }[];
  room_days: number;
  deck_days: number;
  controls: string | null;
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
