// What the table and the server say to each other. server/service.ts checks requests against these shapes.
import type { Outcome } from '../../../engine/game.js';
import type { Action } from '../../../engine/nimonspoli/actions.js';
import type { Card } from '../../../engine/nimonspoli/cards.js';
import type { NimonspoliSetup } from '../../../engine/nimonspoli/rules.js';
import type { Snapshot } from '../../../engine/nimonspoli/snapshot.js';
import type { Sentence } from '../../../ui/web/protocol.js';
import type { LogEntry } from '../files/saves/save.js';

/** The status of a save that would overwrite another. The page asks, and may send it again. */
export const NAME_TAKEN = 412;

export type PageRequest =
  | { readonly type: 'act'; readonly action: Action }
  | { readonly type: 'dice'; readonly faces: readonly [number, number] }
  | { readonly type: 'hint' }
  /** Turns the hand of the person who must decide face up or down. */
  | { readonly type: 'hand'; readonly shown: boolean }
  /** Lets the COMs move: once, or with `hurry` for as long as it is theirs to. */
  | { readonly type: 'step'; readonly hurry: boolean };

export interface SaveTarget {
  readonly name: string;
  readonly overwrite: boolean;
}

/** Who may be seated at a new match. */
export interface Lobby {
  /** The strategies, those of the command line first. */
  readonly agents: readonly string[];
  readonly players: { readonly min: number; readonly max: number };
}

/** An action that a control stands for. It is legal unless it has a `refusal`. */
export interface Offer {
  readonly action: Action;
  /** Negative if it brings cash in. */
  readonly cost?: number;
  /** The tile of a card's target, which may be a player who stands there. */
  readonly aimedAt?: number;
  /** It is a mortgage that first sells the buildings on its colour. */
  readonly sellsBuildings?: boolean;
  readonly refusal?: Sentence;
}

/** All that lies on the table at one moment. */
export interface Scene extends Omit<Snapshot, 'seat' | 'hand'> {
  /** By seat: what the properties and buildings are worth. */
  readonly worth: readonly number[];
  /** By seat; `null` for one that is hidden. */
  readonly hands: readonly (readonly Card[] | null)[];
  readonly dice: readonly [number, number] | null;
}

/** A line of the story. A `turn` starts a paragraph. */
export interface Line {
  /** The same for as long as the line is shown, so that a screen reader reads it once. */
  readonly key: string;
  readonly text: Sentence;
  readonly kind: 'turn' | 'event' | 'reason' | 'alert';
  readonly seat?: number;
}

export interface Player {
  readonly name: string;
  /** A COM's strategy. */
  readonly agent?: string;
}

/** A live match, as the person at the screen may see it. */
export interface Frame {
  readonly match: string;
  /** An action must name it, so that one meant for an earlier moment is refused. */
  readonly version: number;
  readonly setup: NimonspoliSetup;
  readonly players: readonly Player[];
  readonly scene: Scene;
  /** The latest lines. */
  readonly story: readonly Line[];
  /** Empty unless a person is to decide. */
  readonly offers: readonly Offer[];
  /** Where people share the screen, whether the hand of the one who must decide is face up. */
  readonly hand: 'shown' | 'hidden' | null;
  /** The best options, each with the chance to win after it. */
  readonly hint: readonly { readonly move: Sentence; readonly chance: number }[] | null;
  /** A hint's moves and chances tell of the hand, so there is none while any card of it is hidden. */
  readonly mayHint: boolean;
  readonly maySave: boolean;
  readonly unranked: boolean;
  readonly result: { readonly outcome: Outcome; readonly leaderboard: Sentence } | null;
}

/** It changes whenever the table does, so a page can tell cheaply that it has fallen behind. */
export function momentOf(frame: Frame | null): string {
  return frame === null ? '' : `${frame.match} ${frame.version}`;
}

export interface LogPage {
  /** The place of the first of `entries` in the whole log, from 0. */
  readonly first: number;
  readonly entries: readonly LogEntry[];
}

export interface SaveEntry {
  readonly name: string;
  /** Milliseconds since 1970. */
  readonly savedAt: number;
}
