import type { GameEvent } from '../../engine/game.js';

/** What happened on one tile. */
export interface Takings {
  landings: number;
  /** The cash that its owners got from visitors. */
  rent: number;
  /** What was paid to the bank for it and its buildings. */
  spent: number;
}

export interface MapTile {
  readonly name: string;
  /** What stands for the name where that has no room. */
  readonly code?: string;
  /** A property is `bought` or, if whoever lands on it first gets it for nothing, `free`. */
  readonly property?: 'bought' | 'free';
  /** Of its group, as CSS. */
  readonly colour?: string;
}

/** All that a report knows of a game that is played on a loop of tiles. */
export interface BoardMap<Event = GameEvent> {
  /** In board order. */
  readonly tiles: readonly MapTile[];
  /** The sign of the game's money. */
  readonly currency: string;
  /** An observer of one match, which enters what it sees under each tile. */
  watch(takings: readonly Takings[]): (event: Event) => void;
}

/** The colours that boards give their groups. */
export const GROUP_COLOURS = {
  brown: '#8b5a2b',
  lightBlue: '#87ceeb',
  pink: '#f07ab8',
  orange: '#f58a1f',
  red: '#d62728',
  yellow: '#f5d90a',
  green: '#1e9145',
  blue: '#1f3fb5',
  purple: '#8032a8',
  teal: '#0d9494',
  silver: '#b4b4b4',
  gold: '#b8901a',
} as const;

export function titleOf({ name, code }: MapTile): string {
  return code === undefined ? name : `${name} (${code})`;
}

export function blankTakings(map: BoardMap | undefined): Takings[] {
  return map?.tiles.map(() => ({ landings: 0, rent: 0, spent: 0 })) ?? [];
}
