import { NOBODY, type Observer } from '../game.js';
import type { Luck } from '../luck.js';
import { NO_TILE, TileSet } from '../tile-set.js';
import type { Question } from './actions.js';
import { type Settings, START, TILES } from './board.js';
import { type Deck, shuffledDeck } from './cards.js';
import type { Ending, Event } from './events.js';

/** The owner of an unowned property, and the creditor of a tax. */
export const BANK = -1;

/** What all the matches of one setup share. */
export interface Rules {
  readonly settings: Settings;
  /** The round after which the game is capped, or `Infinity`. */
  readonly lastRound: number;
  /** The seats that may make any number of offers for one property. */
  readonly people: readonly number[];
}

export interface Player {
  readonly seat: number;
  cash: number;
  tile: number;
  /** 0 when free; otherwise which turn in jail is the player's next, from 1 to 4. */
  jailTurn: number;
  /** 0 while active; then 1 for the first player to go bankrupt, 2 for the second… */
  out: number;
  monopolies: number;
  readonly holdings: TileSet;
}

/** A whole match as flat data. Anything in progress is in here, so a copy can be taken at any decision. */
export interface State {
  readonly rules: Rules;
  readonly luck: Luck;
  readonly observer: Observer<Event> | undefined;

  /** In turn order. */
  readonly players: Player[];
  active: number;
  round: number;
  end: Ending | undefined;
  /** Who met a condition for winning. There is nobody in a capped game. */
  winner: number;
  /** Who must answer what. There is no question while the engine runs, or after the end. */
  actor: number;
  question: Question | undefined;

  // Only `estate.ts` changes owners.
  readonly owners: number[];
  /** The lots whose whole colour one player holds. */
  readonly monopolised: TileSet;
  /** The lots that have been built on. */
  readonly housed: TileSet;
  /** The lot whose hotel has won the game. */
  hotel: number;

  chest: Deck;
  chance: Deck;

  // The turn.
  current: number;
  /** Where the turn stands, whatever side question is open. */
  stage: 'roll' | 'finish' | 'done';
  doubles: number;
  diceSum: number;
  /** The properties that have had an offer. */
  readonly offered: TileSet;
  /** The property that is for sale or wanted, and for how much. */
  lot: number;
  price: number;
}

/** Everyone on Start with their starting cash, before the first turn. */
export function newState(rules: Rules, seats: number, luck: Luck, observer?: Observer<Event>): State {
  const players: Player[] = [];
  const cash = rules.settings.startingCash;
  for (let seat = 0; seat < seats; seat++) {
    players.push({ seat, cash, tile: START, jailTurn: 0, out: 0, monopolies: 0, holdings: new TileSet() });
  }
  return {
    rules,
    luck,
    observer,
    players,
    active: seats,
    round: 1,
    end: undefined,
    winner: NOBODY,
    actor: NOBODY,
    question: undefined,
    owners: TILES.map(() => BANK),
    monopolised: new TileSet(),
    housed: new TileSet(),
    hotel: NO_TILE,
    chest: shuffledDeck('chest', luck.cards),
    chance: shuffledDeck('chance', luck.cards),
    current: 0,
    stage: 'roll',
    doubles: 0,
    diceSum: 0,
    offered: new TileSet(),
    lot: NO_TILE,
    price: 0,
  };
}

/** Every field in the order above, since a spread would be slower and give the copy another shape. */
export function copyState(state: State, rules: Rules, luck: Luck): State {
  return {
    rules,
    luck,
    observer: undefined,
    players: state.players.map(copyPlayer),
    active: state.active,
    round: state.round,
    end: state.end,
    winner: state.winner,
    actor: state.actor,
    question: state.question,
    owners: state.owners.slice(),
    monopolised: state.monopolised.copy(),
    housed: state.housed.copy(),
    hotel: state.hotel,
    chest: { order: state.chest.order, drawn: state.chest.drawn },
    chance: { order: state.chance.order, drawn: state.chance.drawn },
    current: state.current,
    stage: state.stage,
    doubles: state.doubles,
    diceSum: state.diceSum,
    offered: state.offered.copy(),
    lot: state.lot,
    price: state.price,
  };
}

function copyPlayer({ seat, cash, tile, jailTurn, out, monopolies, holdings }: Player): Player {
  return { seat, cash, tile, jailTurn, out, monopolies, holdings: holdings.copy() };
}

export function ask(state: State, seat: number, question: Question): void {
  state.actor = seat;
  state.question = question;
}
