import * as z from 'zod';
import type { Setup } from '../../../../engine/game.js';
import {
  ACTION_TYPES,
  type Board,
  GO,
  HOTEL,
  isProperty,
  MAX_AMOUNT,
  MAX_TILES,
  MIN_TILES,
  PROPERTY_TYPES,
  type Tile,
  type TileType,
} from '../../../../engine/nimonspoli/board.js';
import { CARD_KINDS, deckOf } from '../../../../engine/nimonspoli/cards.js';
import { FESTIVAL_TURNS } from '../../../../engine/nimonspoli/festival.js';
import { FORCED_FINE_TURN } from '../../../../engine/nimonspoli/jail.js';
import type { Holding, PlayerPosition, Position } from '../../../../engine/nimonspoli/position.js';
import type { Settings } from '../../../../engine/nimonspoli/settings.js';
import { checkJson } from '../../../../support/json.js';
import { isPrintable, sameWord } from '../../../../support/text.js';
import {
  handLimit,
  MAX_CARDS,
  MAX_CASH,
  MAX_JAIL_CARDS,
  MAX_PLAYERS,
  MAX_ROUND,
  MIN_PLAYERS,
  MULTIPLIERS,
  mostCards,
  valueLimit,
} from './save.js';

// A board or a position that comes as JSON must meet the same rules as one that is read from a folder or a save.

export const upTo = (max: number): z.ZodInt => z.int().min(0).max(max);
const amount = upTo(MAX_AMOUNT);
const text = z.string().refine(isPrintable, 'must hold no control character');

const tileSchema = z
  .object({
    code: text.regex(/^[^\s#]\S*$/, 'must be one word that does not start with #'),
    name: text,
    type: z.enum([...PROPERTY_TYPES, ...ACTION_TYPES]),
    colour: text,
    price: amount,
    mortgage: amount,
    houseCost: amount,
    hotelCost: amount,
    rents: z.array(amount),
  })
  .refine(({ type, rents }) => rents.length === (type === 'street' ? HOTEL + 1 : 0), {
    path: ['rents'],
    error: 'must be six for a street, and none for another tile',
  });

const count = (tiles: readonly Tile[], type: TileType): number => tiles.filter((tile) => tile.type === type).length;
const sharesCode = (tile: Tile, _: number, tiles: readonly Tile[]): boolean =>
  isProperty(tile) && tiles.some((other) => other !== tile && sameWord(other.code, tile.code));

export const boardSchema: z.ZodType<Board> = z
  .object({
    tiles: z
      .array(tileSchema)
      .min(MIN_TILES, { abort: true })
      .max(MAX_TILES, { abort: true })
      .refine((tiles) => tiles[GO].type === 'go' && count(tiles, 'go') === 1, 'must start with the only GO')
      .refine((tiles) => count(tiles, 'jail') === 1, 'must have exactly one jail')
      .refine((tiles) => !tiles.some(sharesCode), 'must give each property a code of its own'),
    railroadRents: z.array(amount),
    utilityFactors: z.array(amount),
    rentScale: z.number().min(0).optional(),
  })
  .refine((board) => board.railroadRents.length > 0 || count(board.tiles, 'railroad') === 0, 'must have railroadRents')
  .refine(
    (board) => board.utilityFactors.length > 0 || count(board.tiles, 'utility') === 0,
    'must have utilityFactors',
  );

export const pileSchema = z.array(z.enum(CARD_KINDS)).max(MAX_CARDS);

function playerSchema({ tiles }: Board): z.ZodType<PlayerPosition> {
  const card = z
    .object({ kind: z.enum(CARD_KINDS), value: amount })
    .refine(({ kind, value }) => value <= valueLimit(kind), 'must have a value that its kind allows');
  return z
    .object({
      cash: upTo(MAX_CASH),
      tile: upTo(tiles.length - 1),
      jailTurn: upTo(FORCED_FINE_TURN),
      jailCards: upTo(MAX_JAIL_CARDS),
      out: upTo(MAX_PLAYERS - MIN_PLAYERS),
      hand: z.array(card),
    })
    .refine(({ tile, jailTurn }) => jailTurn === 0 || tiles[tile]?.type === 'jail', 'must be on the jail, if jailed')
    .refine(
      ({ out, cash, jailTurn, jailCards, hand }) => out === 0 || cash + jailTurn + jailCards + hand.length === 0,
      'must have nothing, if bankrupt',
    );
}

function holdingSchema({ tiles }: Board): z.ZodType<Holding> {
  return z
    .object({
      tile: z.int().refine((tile) => tile in tiles && isProperty(tiles[tile]), 'must be a property'),
      owner: z.int(),
      mortgaged: z.boolean(),
      level: upTo(HOTEL),
      multiplier: z.literal(MULTIPLIERS),
      festivalTurns: upTo(FESTIVAL_TURNS),
      frozenBy: z.int().optional(),
    })
    .refine(
      ({ tile, mortgaged, level }) => level === 0 || (tiles[tile]?.type === 'street' && !mortgaged),
      'must be an unmortgaged street, to have buildings',
    )
    .refine(
      ({ multiplier, festivalTurns }) => (multiplier === 1) === (festivalTurns === 0),
      'must have both a multiplier and turns for a festival, or neither',
    );
}

function positionSchema(board: Board, settings: Settings): z.ZodType<Position> {
  const [least, most] = [deckOf(settings).length, mostCards(settings)];
  const freezers = ({ holdings }: Position): number[] => holdings.flatMap(({ frozenBy }) => frozenBy ?? []);
  const isActive = ({ players }: Position, seat: number): boolean => players[seat]?.out === 0;
  const cardsOf = ({ players, deck, discards }: Position): number =>
    players.reduce((sum, { hand }) => sum + hand.length, deck.length + discards.length);
  return z
    .object({
      round: z.int().min(1).max(MAX_ROUND),
      current: z.int(),
      players: z.array(playerSchema(board)).min(MIN_PLAYERS).max(MAX_PLAYERS),
      holdings: z.array(holdingSchema(board)),
      deck: pileSchema,
      discards: pileSchema,
      pot: upTo(MAX_CASH).optional(),
    })
    .refine(
      ({ players }) => players.filter(({ out }) => out === 0).length >= MIN_PLAYERS,
      'must have two players who are not bankrupt',
    )
    .refine((at) => isActive(at, at.current), { path: ['current'], error: 'must be a player who is not bankrupt' })
    .refine((at) => at.holdings.every(({ owner }) => isActive(at, owner)), 'must have owners who are not bankrupt')
    .refine(
      ({ holdings }) => new Set(holdings.map(({ tile }) => tile)).size === holdings.length,
      'must list no property twice',
    )
    .refine(
      (at) => at.players.every(({ hand }, seat) => hand.length <= handLimit(seat === at.current)),
      'must keep the hand limit',
    )
    .refine(
      (at) => freezers(at).every((seat, place, all) => isActive(at, seat) && all.indexOf(seat) === place),
      'must have at most one freeze for each player who is not bankrupt',
    )
    .refine((at) => cardsOf(at) >= least && cardsOf(at) <= most, `must have ${least} to ${most} skill cards`);
}

export function checkBoard(setup: Setup, where: string): Pick<Setup, 'board' | 'position'> {
  const board = checkJson(boardSchema, setup.board, { source: where }, 'setup.board');
  if (setup.position === undefined) return { board };
  return {
    board,
    position: checkJson(
      positionSchema(board, setup.settings as Settings),
      setup.position,
      { source: where },
      'setup.position',
    ),
  };
}
