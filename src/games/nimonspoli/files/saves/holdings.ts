import { type Board, HOTEL, isProperty, MAX_TILES, type Tile } from '../../../../engine/nimonspoli/board.js';
import { FESTIVAL_TURNS, MAX_MULTIPLIER } from '../../../../engine/nimonspoli/festival.js';
import type { Holding } from '../../../../engine/nimonspoli/position.js';
import { BANK } from '../../../../engine/nimonspoli/state.js';
import { quoted, sameWord } from '../../../../support/text.js';
import { MULTIPLIERS } from './limits.js';
import { findName } from './names.js';
import { type SavedPlayer, tilesWithCode } from './players.js';
import { BANK_NAME } from './save.js';
import type { Words } from './words.js';

/** What the players hold, in board order. A property that is not listed is the Bank's. */
export function readHoldings(words: Words, board: Board, seats: readonly SavedPlayer[]): Holding[] {
  const lines = new Map<number, number>();
  const listed = words.list('properties', 0, MAX_TILES, () => {
    const [tile] = tilesWithCode(words, board, words.word("a property's code"));
    const { code } = board.tiles[tile];
    if (!isProperty(board.tiles[tile])) words.refuse('contradiction', `${code} is not a property`);
    if (lines.has(tile)) words.refuse('repeated', `${code} is listed twice; the other is on line ${lines.get(tile)}`);
    lines.set(tile, words.line);
    return { tile, ...readDeed(words, board.tiles[tile], seats) };
  });
  return listed.filter(({ owner }) => owner !== BANK).sort((a, b) => a.tile - b.tile);
}

function readDeed(words: Words, { code, type }: Tile, seats: readonly SavedPlayer[]): Omit<Holding, 'tile'> {
  const kind = words.word(`the kind of ${code}`);
  if (!sameWord(kind, type)) words.refuse('contradiction', `${code} is a ${type} on this board, not ${quoted(kind)}`);
  const owner = readOwner(words, code, seats);

  const status = words.word(`the status of ${code}`).toUpperCase();
  if (!['BANK', 'OWNED', 'MORTGAGED'].includes(status)) {
    words.refuse('unknownName', `the status of ${code} must be BANK, OWNED or MORTGAGED, not ${quoted(status)}`);
  }
  if ((status === 'BANK') !== (owner === BANK)) {
    const holder = owner === BANK ? BANK_NAME : quoted(seats[owner].name);
    words.refuse('contradiction', `the status ${status} of ${code} contradicts its owner, ${holder}`);
  }

  const festival = readFestival(words, code);
  if (owner === BANK && festival.festivalTurns > 0) words.warn(`${code} is the Bank's, so its festival has ended`);
  const level = readLevel(words, code);
  if (level > 0 && (type !== 'street' || status !== 'OWNED')) {
    const reason = type === 'street' ? `its status is ${status}` : `it is a ${type}`;
    words.refuse('contradiction', `${code} cannot have buildings, as ${reason}`);
  }
  return { owner, mortgaged: status === 'MORTGAGED', level, ...festival };
}

function readOwner(words: Words, code: string, seats: readonly SavedPlayer[]): number {
  const name = words.word(`the owner of ${code}`);
  const names = seats.map((player) => player.name);
  if (sameWord(name, BANK_NAME) && !names.includes(name)) return BANK;
  const seat = findName(names, name);
  if (seat === -1) words.refuse('unknownName', `unknown owner ${quoted(name)} of ${code}`);
  if (seats[seat].out !== 0) words.refuse('contradiction', `${quoted(name)} is bankrupt, and cannot own ${code}`);
  return seat;
}

function readFestival(words: Words, code: string): Pick<Holding, 'multiplier' | 'festivalTurns'> {
  const multiplier = words.whole(`the festival multiplier of ${code}`, 0, MAX_MULTIPLIER) || 1;
  if (!MULTIPLIERS.includes(multiplier)) {
    words.refuse('badNumber', `the festival multiplier of ${code} must be 1, 2, 4 or 8, not ${multiplier}`);
  }
  const festivalTurns = words.whole(`the festival duration of ${code}`, 0, FESTIVAL_TURNS);
  return multiplier > 1 && festivalTurns > 0 ? { multiplier, festivalTurns } : { multiplier: 1, festivalTurns: 0 };
}

function readLevel(words: Words, code: string): number {
  const word = words.word(`the buildings on ${code}`);
  if (sameWord(word, 'H')) return HOTEL;
  if (/^[0-5]$/.test(word)) return Number(word);
  return words.refuse('badNumber', `the buildings on ${code} must be 0 to 4, or H for a hotel, not ${quoted(word)}`);
}
