import type { Board } from '../../../../engine/nimonspoli/board.js';
import { FORCED_FINE_TURN } from '../../../../engine/nimonspoli/jail.js';
import type { PlayerPosition } from '../../../../engine/nimonspoli/position.js';
import { type Place, refuse } from '../../../../support/file-faults.js';
import { quoted, sameWord } from '../../../../support/text.js';
import { readHand } from './cards.js';
import type { PlayerExtras } from './extras.js';
import { handLimit, MAX_CASH, MAX_PLAYERS, MIN_PLAYERS } from './limits.js';
import { findName, type NameProblem, nameProblem } from './names.js';
import type { Words } from './words.js';

export interface SavedPlayer extends PlayerPosition {
  readonly name: string;
  readonly place: Place;
  readonly agent: string | undefined;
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
export function readPlayers(words: Words, board: Board, extras: readonly PlayerExtras[] = []): SavedPlayer[] {
  const names: string[] = [];
  const players = words.list('players', MIN_PLAYERS, MAX_PLAYERS, () => {
    const player = readPlayer(words, board, extras[names.length]);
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

function readPlayer(words: Words, board: Board, extras: PlayerExtras | undefined): SavedPlayer {
  const name = words.word("a player's name");
  const place = words.place();
  const problem = nameProblem(name);
  // `Bank` is refused as a new name, but a file that has it can still tell it from BANK.
  const usable = problem === undefined || (problem === 'reserved' && name !== name.toUpperCase());
  if (!usable) words.refuse('badRow', `the name ${quoted(name)} ${NAME_CAUSES[problem]}`);
  const cash = words.whole(`the cash of ${quoted(name)}`, -MAX_CASH, MAX_CASH);
  let tile = readTile(words, board, name, extras?.tile);

  const status = words.word(`the status of ${quoted(name)}`);
  const [known, bankrupt, jailed, turn = '1'] = STATUS.exec(status) ?? [];
  if (!known)
    words.refuse('unknownName', `a status is ACTIVE, BANKRUPT, JAILED or JAILED_1 to 4, not ${quoted(status)}`);
  if (cash < 0 && !bankrupt) refuse(place, 'badNumber', `the cash of ${quoted(name)} cannot be negative: ${cash}`);
  let jailTurn = jailed ? Number(turn) : 0;
  if (jailTurn === FORCED_FINE_TURN - 1 && extras?.jailTurn === FORCED_FINE_TURN) jailTurn = FORCED_FINE_TURN;
  if (jailed && board.tiles[tile].type !== 'jail') {
    words.warn(`${quoted(name)} is jailed, and so is put on the jail tile, not on ${board.tiles[tile].code}`);
    tile = board.tiles.findIndex(({ type }) => type === 'jail');
  }

  const { hand, jailCards } = readHand(words, name);
  const player = { name, place, agent: extras?.agent, cash, tile, jailTurn, jailCards, out: 0, hand };
  if (!bankrupt) return player;
  if (cash !== 0 || hand.length + jailCards > 0)
    words.warn(`${quoted(name)} is bankrupt, so keeps no cash or cards`, place);
  return { ...player, cash: 0, jailCards: 0, out: extras?.out || MAX_PLAYERS, hand: [] };
}

function readTile(words: Words, board: Board, name: string, meant = -1): number {
  const code = words.word(`the tile of ${quoted(name)}`);
  const tiles = tilesWithCode(words, board, code);
  if (tiles.includes(meant)) return meant;
  if (tiles.length > 1) words.warn(`${quoted(code)} names ${tiles.length} tiles; ${quoted(name)} is put on the first`);
  return tiles[0];
}

/** At least one. */
export function tilesWithCode(words: Words, board: Board, code: string): number[] {
  const tiles = board.tiles.flatMap((tile, at) => (sameWord(tile.code, code) ? [at] : []));
  if (tiles.length > 0) return tiles;
  const cause = `unknown tile ${quoted(code)}`;
  if (/^\d+$/.test(code)) words.refuseWord('unknownName', `${cause}: a tile is given by its code, not its number`);
  return words.refuse('unknownName', `${cause}; if the save was made on another board, name that with --config`);
}

/** The players by seat, and the seat whose turn it is. */
export function readTurnOrder(
  words: Words,
  players: readonly SavedPlayer[],
): { seats: SavedPlayer[]; current: number } {
  const names = players.map(({ name }) => name);
  const readOne = (what: string): SavedPlayer => {
    const name = words.word(what);
    return (
      players[findName(names, name)] ?? words.refuseWord('unknownName', `unknown player ${quoted(name)} as ${what}`)
    );
  };
  const seats: SavedPlayer[] = [];
  while (seats.length < players.length) {
    const left = players.filter((player) => !seats.includes(player));
    const startsOver = words.atLineEnd && seats.includes(players[findName(names, words.peek())]);
    // Some programs drop the bankrupt from the order, and where those sit changes nothing.
    if (startsOver && left.every((player) => player.out !== 0)) {
      seats.push(...left);
    } else {
      const player = readOne('a name in the turn order');
      const cause = `the turn order names ${quoted(player.name)} twice, or leaves out ${quoted(left[0].name)}`;
      if (seats.includes(player)) words.refuse('repeated', cause);
      seats.push(player);
    }
  }
  const current = readOne('the player whose turn it is');
  if (current.out !== 0)
    words.refuse('contradiction', `it cannot be the turn of ${quoted(current.name)}, who is bankrupt`);
  for (const player of players) checkHandSize(player, handLimit(player === current));
  return { seats, current: seats.indexOf(current) };
}

function checkHandSize({ name, hand, place }: SavedPlayer, limit: number): void {
  if (hand.length <= limit) return;
  refuse(place, 'badCount', `${quoted(name)} has ${hand.length} skill cards, and can hold at most ${limit}`);
}
