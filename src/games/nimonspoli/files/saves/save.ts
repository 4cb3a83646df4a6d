import { MAX_AMOUNT } from '../../../../engine/nimonspoli/board.js';
import { CARD_KINDS, CARDS, type CardKind, deckOf, HAND_LIMIT } from '../../../../engine/nimonspoli/cards.js';
import type { Position } from '../../../../engine/nimonspoli/position.js';
import type { NimonspoliSetup } from '../../../../engine/nimonspoli/rules.js';
import { MAX_COPIES, SETTINGS, type Settings } from '../../../../engine/nimonspoli/settings.js';
import { defaultsOf } from '../../../../engine/parameters.js';
import { isPrintable, sameWord } from '../../../../support/text.js';

export interface LogEntry {
  round: number;
  /** A name, or SYSTEM. */
  player: string;
  type: string;
  detail: string;
}

/** A match at the start of a turn, after the card draw. */
export interface Save {
  /** The board and the settings, with no position. */
  setup: NimonspoliSetup;
  position: Position;
  /** By seat, which is turn order. */
  names: string[];
  /** The seats, in the order that the file lists the players. */
  listed: number[];
  /** By seat, a COM's agent as text. Anyone may have written a save, so a file or a program named here is not to be run. */
  agents: (string | undefined)[];
  luck?: { key: number; drawn: number[] };
  /** What the leaderboard knows the match by, so that it is counted once. */
  match?: string;
  /** Set dice or hints were used. */
  unranked?: boolean;
  log: LogEntry[];
}

export const BANK_NAME = 'BANK';
export const SYSTEM_NAME = 'SYSTEM';

/** `move` is written MoveCard, and so on. */
export const CARD_NAMES = Object.fromEntries(
  CARD_KINDS.map((kind) => [kind, `${kind[0].toUpperCase()}${kind.slice(1)}Card`]),
) as Record<CardKind, string>;
/** The first is the one that is written. */
export const JAIL_CARD_NAMES = ['GetOutOfJailCard', 'FreedomCard'] as const;

// The limits on a stored position. Within them, the engine's sums are exact and loading is quick.

export const MAX_MEGABYTES = 50;
/** Our longest line, the board, is some ten thousand characters. */
export const MAX_LINE = 4_000_000;
export const MIN_PLAYERS = 2;
export const MAX_PLAYERS = 4;
export const MAX_ROUND = 1e9;
export const MAX_CASH = 1e15;
export const MAX_JAIL_CARDS = 4;
export const MULTIPLIERS = [1, 2, 4, 8];
export const MAX_CARDS = 2 * CARD_KINDS.length * MAX_COPIES;
/** Restoring a random stream repeats all of its draws. This many take a second or two. */
export const MAX_DRAWS = 1e8;

/** Some programs make new cards when their deck runs out, so there is room for more than the game's own. */
export function mostCards(settings: Settings): number {
  return 2 * Math.max(deckOf(settings).length, deckOf(defaultsOf(SETTINGS)).length);
}

/** Only the player whose turn it is may hold the card just drawn on top of a full hand. */
export function handLimit(isCurrent: boolean): number {
  return isCurrent ? HAND_LIMIT + 1 : HAND_LIMIT;
}

/** The highest value of a card, or 0 for a kind that has none. */
export function valueLimit(kind: CardKind): number {
  if (CARDS[kind].values === undefined) return 0;
  return kind === 'discount' ? 100 : MAX_AMOUNT;
}

export type NameProblem = 'empty' | 'control' | 'space' | 'comment' | 'reserved';

/** Why a player's name could not come back the same from a save, if it could not. */
export function nameProblem(name: string): NameProblem | undefined {
  if (name === '') return 'empty';
  // Half of a surrogate pair cannot be written as UTF-8.
  if (!isPrintable(name) || /\p{Cs}/u.test(name)) return 'control';
  if (/\s/.test(name)) return 'space';
  if (name.startsWith('#')) return 'comment';
  return [BANK_NAME, SYSTEM_NAME].includes(name.toUpperCase()) ? 'reserved' : undefined;
}

/** Where a name is in the list, or -1. Letter case and the encoding of accents count only to tell two apart. */
export function findName(names: readonly string[], name: string): number {
  if (names.includes(name)) return names.indexOf(name);
  const alike = names.filter((known) => sameWord(known, name));
  return alike.length === 1 ? names.indexOf(alike[0]) : -1;
}
