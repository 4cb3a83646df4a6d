import { type Board, HOTEL, isProperty } from '../../../../engine/nimonspoli/board.js';
import { CARD_KINDS, type Card, type CardKind, FULL_DECK } from '../../../../engine/nimonspoli/cards.js';
import { FESTIVAL_TURNS, MAX_MULTIPLIER } from '../../../../engine/nimonspoli/festival.js';
import { FORCED_FINE_TURN } from '../../../../engine/nimonspoli/jail.js';
import type { Holding, PlayerPosition, Position } from '../../../../engine/nimonspoli/position.js';
import type { Json } from '../../../../support/json.js';
import {
  handLimit,
  MAX_CARDS,
  MAX_CASH,
  MAX_JAIL_CARDS,
  MAX_PLAYERS,
  MAX_ROUND,
  MIN_PLAYERS,
  MULTIPLIERS,
  valueLimit,
} from './limits.js';

/** Holds a position that comes as JSON to what a save's must be. */
export function positionFromJson(json: Json, board: Board): Position {
  const seats = json.get('players').list(MIN_PLAYERS, MAX_PLAYERS);
  const current = json.get('current').whole(0, seats.length - 1);
  const players = seats.map((player, seat) => playerFromJson(player, board, seat === current));
  json.must(players.filter(({ out }) => out === 0).length >= MIN_PLAYERS, 'have two players who are not bankrupt');
  json.get('current').must(players[current].out === 0, 'be a player who is not bankrupt');

  const held = json.get('holdings');
  const holdings = held.list(0, board.tiles.length).map((holding) => holdingFromJson(holding, board, players));
  held.must(new Set(holdings.map(({ tile }) => tile)).size === holdings.length, 'list no property twice');

  const [deck, discards] = ['deck', 'discards'].map((pile) => json.get(pile).list(0, MAX_CARDS).map(kindFromJson));
  const cards = players.reduce((sum, { hand }) => sum + hand.length, deck.length + discards.length);
  json.must(cards >= FULL_DECK.length && cards <= MAX_CARDS, `have ${FULL_DECK.length} to ${MAX_CARDS} skill cards`);
  return { round: json.get('round').whole(1, MAX_ROUND), current, players, holdings, deck, discards };
}

function playerFromJson(json: Json, { tiles }: Board, isCurrent: boolean): PlayerPosition {
  const out = json.get('out').whole(0, MAX_PLAYERS - MIN_PLAYERS);
  const whileActive = (limit: number): number => (out === 0 ? limit : 0);
  const tile = json.get('tile').whole(0, tiles.length - 1);
  return {
    cash: json.get('cash').whole(0, whileActive(MAX_CASH)),
    tile,
    jailTurn: json.get('jailTurn').whole(0, tiles[tile].type === 'jail' ? whileActive(FORCED_FINE_TURN) : 0),
    jailCards: json.get('jailCards').whole(0, whileActive(MAX_JAIL_CARDS)),
    out,
    hand: json
      .get('hand')
      .list(0, whileActive(handLimit(isCurrent)))
      .map(cardFromJson),
  };
}

function kindFromJson(json: Json): CardKind {
  return json.oneOf(CARD_KINDS);
}

function cardFromJson(json: Json): Card {
  const kind = kindFromJson(json.get('kind'));
  return { kind, value: json.get('value').whole(0, valueLimit(kind)) };
}

function holdingFromJson(json: Json, { tiles }: Board, players: readonly PlayerPosition[]): Holding {
  const tile = json.get('tile').whole(0, tiles.length - 1);
  json.get('tile').must(isProperty(tiles[tile]), 'be a property');
  const owner = json.get('owner').whole(0, players.length - 1);
  json.get('owner').must(players[owner].out === 0, 'be a player who is not bankrupt');
  const mortgaged = json.get('mortgaged').flag();
  const level = json.get('level').whole(0, tiles[tile].type === 'street' && !mortgaged ? HOTEL : 0);
  const multiplier = json.get('multiplier').whole(1, MAX_MULTIPLIER);
  json.get('multiplier').must(MULTIPLIERS.includes(multiplier), 'be 1, 2, 4 or 8');
  const turns = json.get('festivalTurns');
  const festivalTurns = multiplier === 1 ? turns.whole(0, 0) : turns.whole(1, FESTIVAL_TURNS);
  return { tile, owner, mortgaged, level, multiplier, festivalTurns };
}
