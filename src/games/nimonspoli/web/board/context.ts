import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Board } from '../../../../engine/nimonspoli/board.js';
import { type KnownColour, knownColour } from '../../messages/terms.js';
import type { Player, Scene } from '../protocol.js';
import type { PageWording } from '../wording.js';

/** What every part of the table draws from, in a live match or a replay. */
export interface Shown {
  readonly words: PageWording;
  readonly players: readonly Player[];
  readonly scene: Scene;
}

export const SceneContext = createContext<Shown>(undefined as never);

export function useScene(): Shown {
  return useContext(SceneContext);
}

export function holdingOf({ holdings }: Scene, tile: number): Scene['holdings'][number] | undefined {
  return holdings.find((holding) => holding.tile === tile);
}

export function holdingsOf({ holdings }: Scene, seat: number): Scene['holdings'] {
  return holdings.filter(({ owner }) => owner === seat);
}

const PAINTS: Record<KnownColour, string> = {
  brown: '#b98a63',
  lightBlue: '#a5d8f0',
  pink: '#f0a0c4',
  orange: '#f7a84a',
  red: '#ee6a5c',
  yellow: '#f7dc55',
  green: '#5dbb7b',
  blue: '#6f93e6',
  purple: '#b99ae0',
  teal: '#55cfc2',
  silver: '#c3c8cf',
  gold: '#d6b140',
};
const SPARE_PAINTS = ['#b8d765', '#e9b9a0', '#d98ad6', '#8fb5b0', '#aab4ee', '#c9bd8b'];

/** A street's colour, and a letter that tells it without the colour: A for the first on the board, and so on. */
export function swatchOf({ tiles }: Board, tile: number): { paint: string; letter: string } | undefined {
  if (tiles[tile].type !== 'street') return undefined;
  const { colour } = tiles[tile];
  const colours = [...new Set(tiles.flatMap((other) => (other.type === 'street' ? [other.colour] : [])))];
  const known = knownColour(colour);
  const spare = colours.filter((word) => !knownColour(word)).indexOf(colour);
  const place = colours.indexOf(colour);
  return {
    paint: known ? PAINTS[known] : SPARE_PAINTS[spare % SPARE_PAINTS.length],
    letter: place < 26 ? String.fromCharCode(65 + place) : String(place + 1),
  };
}
