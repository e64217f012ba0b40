// Generated from src/revelations/protocol by `npm run build`. Do not edit.

export const FEWEST_ANSWERS = 5;
export const FIRST_SIX = /** @type {const} */ (["sadness","anger","fear","joy","serenity","pride"]);
export const JOURNAL_GAMES = 50;
export const MAX_CHARACTERS = 300;
export const MAX_CLAIMS = 8;
export const MAX_DECKS = 4;
export const MAX_FILE_BYTES = 2097152;
export const MAX_GROUP = 200;
export const MAX_LINE = 140;
export const MAX_NAME = 24;
export const MAX_PLAYERS = 8;
export const MAX_PLAYLIST = 30;
export const MAX_ROOM_TITLE = 40;
export const MAX_ROUNDS = 30;
export const MAX_SITUATIONS = 5000;
export const MAX_TIMER = 600;
export const MAX_TITLE = 60;
export const MAX_WRITTEN = 300;
export const ROUNDS = 8;
export const SEATS_PER_GROUP_DEVICE = 10;
export const SLOTS = 6;
export const COLOURS = /** @type {const} */ (["coral","teal","amber","violet","lime","sky","rose","slate"]);
export const EMOTIONS = /** @type {const} */ (["boredom","distrust","jealousy","anger","fear","sadness","disgust","embarrassment","disappointment","amusement","curiosity","pride","joy","enthusiasm","desire","serenity","tenderness","gratitude"]);
export const PILES = /** @type {const} */ ({"X":["boredom","distrust","jealousy","anger","fear","sadness","disgust","embarrassment","disappointment"],"O":["amusement","curiosity","pride","joy","enthusiasm","desire","serenity","tenderness","gratitude"]});
export const REACTIONS = /** @type {const} */ (["same","heart","laugh","wow"]);
export const TONES = /** @type {const} */ (["light","serious","spicy"]);
