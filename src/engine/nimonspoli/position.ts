import type { Observer } from '../game.js';
import type { Luck } from '../luck.js';
import { CARD_KINDS, CARDS, type Card, type CardKind, heldCard } from './cards.js';
import { frozenBy, moveProperty, setLevel } from './estate.js';
import type { Event } from './events.js';
import { setFestival } from './festival.js';
import type { Rules } from './rules.js';
import { blankState, Player, type State } from './state.js';

/** A game at the start of a turn, after the card draw, as plain JSON. */
export interface Position {
  readonly round: number;
  /** The seat whose turn it is: an active player, and not the only one. */
  readonly current: number;
  /** In turn order. */
  readonly players: readonly PlayerPosition[];
  /** The properties that players hold. */
  readonly holdings: readonly Holding[];
  /** The next card is the first. With the discards and the hands it holds at least the cards of the settings. */
  readonly deck: readonly CardKind[];
  readonly discards: readonly CardKind[];
  /** What waits on free parking, if anything does. */
  readonly pot?: number;
}

export interface PlayerPosition {
  readonly cash: number;
  readonly tile: number;
  /** 0 when free; otherwise which turn in jail is the player's next, from 1 to 4. */
  readonly jailTurn: number;
  readonly jailCards: number;
  /** 0 while active; then 1 for the first player to go bankrupt, 2 for the second… */
  readonly out: number;
  readonly hand: readonly Card[];
}

export interface Holding {
  readonly tile: number;
  readonly owner: number;
  readonly mortgaged: boolean;
  readonly level: number;
  /** 1 and 0 when there is no festival. */
  readonly multiplier: number;
  readonly festivalTurns: number;
  /** The seat whose freeze is on the property, if there is one. A seat has one freeze at most. */
  readonly frozenBy?: number;
}

/** Whether the turn's player has done nothing yet but discard, so that `positionOf` loses nothing. */
export function isAtTurnStart(state: State): boolean {
  return state.end === undefined && !state.acted && state.stage !== 'done';
}

export function holdingsOf(state: State): Holding[] {
  const held = state.rules.properties.toArray().filter((tile) => !state.unowned.has(tile));
  return held.map((tile) => ({
    tile,
    owner: state.owners[tile],
    mortgaged: state.mortgaged.has(tile),
    level: state.levels[tile],
    multiplier: state.multipliers[tile],
    festivalTurns: state.festivalTurns[tile],
    ...(state.frozen.has(tile) && { frozenBy: frozenBy(state, tile) }),
  }));
}

export function positionOf(state: State): Position {
  return {
    round: state.round,
    current: state.current.seat,
    players: state.players.map(({ cash, tile, jailTurn, jailCards, out, hand }) => {
      return { cash, tile, jailTurn, jailCards, out, hand: hand.map(({ card }) => card) };
    }),
    holdings: holdingsOf(state),
    deck: state.deck.map(({ kind }) => kind).reverse(),
    discards: state.discards.map(({ kind }) => kind),
    ...(state.pot > 0 && { pot: state.pot }),
  };
}

/** The state that a position describes. It has yet to be run on to its first decision. */
export function stateAt(rules: Rules, position: Position, luck: Luck, observer?: Observer<Event>): State {
  const players = position.players.map(({ cash, tile, jailTurn, jailCards, out, hand }, seat) => {
    const cards = hand.map(({ kind, value }) => heldCard(CARDS[kind], value));
    return Object.assign(new Player(seat, cash, cards), { tile, jailTurn, jailCards, out });
  });
  const state = blankState(rules, players, luck, observer);
  state.round = position.round;
  state.current = players[position.current];
  state.deck = position.deck.map((kind) => CARDS[kind]).reverse();
  state.discards = position.discards.map((kind) => CARDS[kind]);
  state.pot = position.pot ?? 0;
  const held = position.players.flatMap(({ hand }) => hand.map(({ kind }) => kind));
  const cards = [...position.deck, ...position.discards, ...held];
  state.allCards = CARD_KINDS.flatMap((kind) => cards.filter((card) => card === kind)).map((kind) => CARDS[kind]);
  for (const { tile, owner, mortgaged, level, multiplier, festivalTurns, frozenBy } of position.holdings) {
    moveProperty(state, tile, owner);
    setLevel(state, tile, level);
    if (mortgaged) state.mortgaged.add(tile);
    if (festivalTurns > 0) setFestival(state, tile, multiplier, festivalTurns);
    if (frozenBy === undefined) continue;
    players[frozenBy].freezing = tile;
    state.frozen.add(tile);
  }
  return state;
}
