import { type Board, HOTEL, isProperty, MAX_TILES, type Tile } from '../../../../engine/nimonspoli/board.js';
import { FESTIVAL_TURNS, MAX_MULTIPLIER } from '../../../../engine/nimonspoli/festival.js';
import { FORCED_FINE_TURN } from '../../../../engine/nimonspoli/jail.js';
import type { Holding, PlayerPosition } from '../../../../engine/nimonspoli/position.js';
import { BANK } from '../../../../engine/nimonspoli/state.js';
import { type Place, refuse } from '../../../../support/file-faults.js';
import { quoted, sameWord } from '../../../../support/text.js';
import { readHand } from './cards.js';
import type { PlayerExtras } from './extras.js';
import type { SaveReader } from './reader.js';
import {
  BANK_NAME,
  findName,
  handLimit,
  MAX_CASH,
  MAX_PLAYERS,
  MIN_PLAYERS,
  MULTIPLIERS,
  type NameProblem,
  nameProblem,
} from './save.js';

export interface SavedPlayer extends PlayerPosition {
  readonly name: string;
  readonly place: Place;
  readonly agent: string | undefined;
  /** The tile that the player has frozen. */
  readonly freezing: number | undefined;
}

const NAME_CAUSES: Record<NameProblem, string> = {
  empty: 'is empty',
  control: 'holds a control character',
  space: 'holds a space',
  comment: 'starts with #',
  reserved: 'is reserved',
};
const STATUS = /^(?:ACTIVE|(BANKRUPT)|(JAILED)(?:_([1-4]))?)$/i;

/** The players, as the file lists them. Where `extras` disagree with a line, it has been edited, and it wins. */
export function readPlayers(reader: SaveReader, board: Board, extras: readonly PlayerExtras[] = []): SavedPlayer[] {
  const names: string[] = [];
  const players = reader.list('players', MIN_PLAYERS, MAX_PLAYERS, () => {
    const player = readPlayer(reader, board, extras[names.length]);
    if (names.includes(player.name)) refuse(player.place, 'repeated', `two players are named ${quoted(player.name)}`);
    names.push(player.name);
    return player;
  });
  const gone = players.filter((player) => player.out !== 0).sort((a, b) => a.out - b.out);
  if (players.length - gone.length < MIN_PLAYERS) {
    refuse(gone[0].place, 'contradiction', 'the game is over: fewer than two players are not bankrupt');
  }
  return players.map((player) => ({ ...player, out: gone.indexOf(player) + 1 }));
}

function readPlayer(reader: SaveReader, board: Board, extras: PlayerExtras | undefined): SavedPlayer {
  const name = reader.word("a player's name");
  const place = reader.place();
  const problem = nameProblem(name);
  // `Bank` is refused as a new name, but a file that has it can still tell it from BANK.
  const usable = problem === undefined || (problem === 'reserved' && name !== name.toUpperCase());
  if (!usable) reader.refuse('badRow', `the name ${quoted(name)} ${NAME_CAUSES[problem]}`);
  const cash = reader.whole(`the cash of ${quoted(name)}`, -MAX_CASH, MAX_CASH);
  let tile = readTile(reader, board, name, extras?.tile);

  const status = reader.word(`the status of ${quoted(name)}`);
  reader.endRecord("a player's status");
  const [known, bankrupt, jailed, turn = '1'] = STATUS.exec(status) ?? [];
  if (!known)
    reader.refuse('unknownName', `a status is ACTIVE, BANKRUPT, JAILED or JAILED_1 to 4, not ${quoted(status)}`);
  if (cash < 0 && !bankrupt) refuse(place, 'badNumber', `the cash of ${quoted(name)} cannot be negative: ${cash}`);
  let jailTurn = jailed ? Number(turn) : 0;
  if (jailTurn === FORCED_FINE_TURN - 1 && extras?.jailTurn === FORCED_FINE_TURN) jailTurn = FORCED_FINE_TURN;
  if (jailed && board.tiles[tile].type !== 'jail') {
    reader.warn(`${quoted(name)} is jailed, and so is put on the jail tile, not on ${board.tiles[tile].code}`);
    tile = board.tiles.findIndex(({ type }) => type === 'jail');
  }

  const { hand, jailCards } = readHand(reader, name);
  const player = {
    name,
    place,
    agent: extras?.agent,
    freezing: extras?.freezing,
    cash,
    tile,
    jailTurn,
    jailCards,
    out: 0,
    hand,
  };
  if (!bankrupt) return player;
  if (cash !== 0 || hand.length + jailCards > 0)
    reader.warn(`${quoted(name)} is bankrupt, so keeps no cash or cards`, place);
  return { ...player, cash: 0, jailCards: 0, out: extras?.out || MAX_PLAYERS, hand: [] };
}

function readTile(reader: SaveReader, board: Board, name: string, meant = -1): number {
  const code = reader.word(`the tile of ${quoted(name)}`);
  const tiles = tilesWithCode(reader, board, code);
  if (tiles.includes(meant)) return meant;
  if (tiles.length > 1) reader.warn(`${quoted(code)} names ${tiles.length} tiles; ${quoted(name)} is put on the first`);
  return tiles[0];
}

/** A code that no tile has is refused. */
function tilesWithCode(reader: SaveReader, board: Board, code: string): number[] {
  const tiles = board.tiles.flatMap((tile, at) => (sameWord(tile.code, code) ? [at] : []));
  if (tiles.length > 0) return tiles;
  const cause = `unknown tile ${quoted(code)}`;
  if (/^\d+$/.test(code)) reader.refuseWord('unknownName', `${cause}: a tile is given by its code, not its number`);
  return reader.refuse('unknownName', `${cause}; if the save was made on another board, name that with --config`);
}

/** The players by seat, and the seat whose turn it is. */
export function readTurnOrder(
  reader: SaveReader,
  players: readonly SavedPlayer[],
): { seats: SavedPlayer[]; current: number } {
  const names = players.map(({ name }) => name);
  const readOne = (what: string): SavedPlayer => {
    const name = reader.word(what);
    return (
      players[findName(names, name)] ?? reader.refuseWord('unknownName', `unknown player ${quoted(name)} as ${what}`)
    );
  };
  const seats: SavedPlayer[] = [];
  while (seats.length < players.length) {
    const left = players.filter((player) => !seats.includes(player));
    const startsOver = reader.atLineEnd && seats.includes(players[findName(names, reader.peek())]);
    // Some programs drop the bankrupt from the order, and where those sit changes nothing.
    if (startsOver && left.every((player) => player.out !== 0)) {
      seats.push(...left);
    } else {
      const player = readOne('a name in the turn order');
      const cause = `the turn order names ${quoted(player.name)} twice, or leaves out ${quoted(left[0].name)}`;
      if (seats.includes(player)) reader.refuse('repeated', cause);
      seats.push(player);
    }
  }
  const current = readOne('the player whose turn it is');
  reader.endRecord('the player whose turn it is');
  if (current.out !== 0)
    reader.refuse('contradiction', `it cannot be the turn of ${quoted(current.name)}, who is bankrupt`);
  for (const player of players) checkHandSize(player, handLimit(player === current));
  return { seats, current: seats.indexOf(current) };
}

function checkHandSize({ name, hand, place }: SavedPlayer, limit: number): void {
  if (hand.length <= limit) return;
  refuse(place, 'badCount', `${quoted(name)} has ${hand.length} skill cards, and can hold at most ${limit}`);
}

/** What the players hold, in board order. A property that is not listed is the Bank's. */
export function readHoldings(reader: SaveReader, board: Board, seats: readonly SavedPlayer[]): Holding[] {
  const lines = new Map<number, number>();
  const listed = reader.list('properties', 0, MAX_TILES, () => {
    const [tile] = tilesWithCode(reader, board, reader.word("a property's code"));
    const { code } = board.tiles[tile];
    if (!isProperty(board.tiles[tile])) reader.refuse('contradiction', `${code} is not a property`);
    if (lines.has(tile)) reader.refuse('repeated', `${code} is listed twice; the other is on line ${lines.get(tile)}`);
    lines.set(tile, reader.line);
    return { tile, ...readDeed(reader, board.tiles[tile], seats) };
  });
  return listed.filter(({ owner }) => owner !== BANK).sort((a, b) => a.tile - b.tile);
}

function readDeed(reader: SaveReader, { code, type }: Tile, seats: readonly SavedPlayer[]): Omit<Holding, 'tile'> {
  const kind = reader.word(`the kind of ${code}`);
  if (!sameWord(kind, type)) reader.refuse('contradiction', `${code} is a ${type} on this board, not ${quoted(kind)}`);
  const owner = readOwner(reader, code, seats);

  const status = reader.word(`the status of ${code}`).toUpperCase();
  if (!['BANK', 'OWNED', 'MORTGAGED'].includes(status)) {
    reader.refuse('unknownName', `the status of ${code} must be BANK, OWNED or MORTGAGED, not ${quoted(status)}`);
  }
  if ((status === 'BANK') !== (owner === BANK)) {
    const holder = owner === BANK ? BANK_NAME : quoted(seats[owner].name);
    reader.refuse('contradiction', `the status ${status} of ${code} contradicts its owner, ${holder}`);
  }

  const festival = readFestival(reader, code);
  if (owner === BANK && festival.festivalTurns > 0) reader.warn(`${code} is the Bank's, so its festival has ended`);
  const level = readLevel(reader, code);
  reader.endRecord("a property's buildings");
  if (level > 0 && (type !== 'street' || status !== 'OWNED')) {
    const reason = type === 'street' ? `its status is ${status}` : `it is a ${type}`;
    reader.refuse('contradiction', `${code} cannot have buildings, as ${reason}`);
  }
  return { owner, mortgaged: status === 'MORTGAGED', level, ...festival };
}

function readOwner(reader: SaveReader, code: string, seats: readonly SavedPlayer[]): number {
  const name = reader.word(`the owner of ${code}`);
  const names = seats.map((player) => player.name);
  if (sameWord(name, BANK_NAME) && !names.includes(name)) return BANK;
  const seat = findName(names, name);
  if (seat === -1) reader.refuse('unknownName', `unknown owner ${quoted(name)} of ${code}`);
  if (seats[seat].out !== 0) reader.refuse('contradiction', `${quoted(name)} is bankrupt, and cannot own ${code}`);
  return seat;
}

function readFestival(reader: SaveReader, code: string): Pick<Holding, 'multiplier' | 'festivalTurns'> {
  const multiplier = reader.whole(`the festival multiplier of ${code}`, 0, MAX_MULTIPLIER) || 1;
  if (!MULTIPLIERS.includes(multiplier)) {
    reader.refuse('badNumber', `the festival multiplier of ${code} must be 1, 2, 4 or 8, not ${multiplier}`);
  }
  const festivalTurns = reader.whole(`the festival duration of ${code}`, 0, FESTIVAL_TURNS);
  return multiplier > 1 && festivalTurns > 0 ? { multiplier, festivalTurns } : { multiplier: 1, festivalTurns: 0 };
}

function readLevel(reader: SaveReader, code: string): number {
  const word = reader.word(`the buildings on ${code}`);
  if (sameWord(word, 'H')) return HOTEL;
  if (/^[0-5]$/.test(word)) return Number(word);
  return reader.refuse('badNumber', `the buildings on ${code} must be 0 to 4, or H for a hotel, not ${quoted(word)}`);
}
