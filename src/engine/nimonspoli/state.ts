import { NOBODY, type Observer } from '../game.js';
import type { Luck } from '../luck.js';
import { NO_TILE, TileSet } from '../tile-set.js';
import type { Question } from './actions.js';
import { GO, MAX_TILES } from './board.js';
import { type Card, type CardKind, FULL_DECK } from './cards.js';
import type { Charge, Ending, Event } from './events.js';
import type { Rules } from './rules.js';

/** The owner of an unowned property, and the creditor of a tax. */
export const BANK = -1;
/** The creditor of a debt that is shared among all other active players. */
export const EVERYONE = -2;
export const NO_BID = -1;
/** A utility's dice sum before the turn's first roll. */
export const UNROLLED_SUM = 7;

/** Where a turn stands, whatever side question is open. In `opening`, a discard or a forced fine may be due. */
export type Stage = 'opening' | 'start' | 'reroll' | 'finish' | 'done';

export interface Player {
  readonly seat: number;
  cash: number;
  tile: number;
  /** 0 when free; otherwise which turn in jail is the player's next, from 1 to 4. */
  jailTurn: number;
  jailCards: number;
  /** 0 while active; then 1 for the first player to go bankrupt, 2 for the second… */
  out: number;
  /** Oldest first. */
  hand: Card[];
  /** Mortgaged or not. */
  readonly holdings: TileSet;
}

/** A whole match as flat data. Anything in progress is in here, so a copy can be taken at any decision. */
export interface State {
  readonly rules: Rules;
  readonly luck: Luck;
  observer: Observer<Event> | undefined;

  /** In turn order. */
  readonly players: Player[];
  active: number;
  round: number;
  end: Ending | undefined;
  /** Who must answer what. There is no question while the engine runs, or after the end. */
  actor: number;
  question: Question | undefined;

  // For each tile. Only `estate.ts` changes owners and levels.
  readonly owners: number[];
  readonly levels: number[];
  readonly multipliers: number[];
  readonly festivalTurns: number[];
  readonly unowned: TileSet;
  readonly mortgaged: TileSet;
  /** The streets whose whole colour one player holds. */
  readonly monopolised: TileSet;
  readonly built: TileSet;
  readonly festive: TileSet;

  /** The skill cards of this match, by kind. A save from another program may have more than the usual. */
  allCards: readonly CardKind[];
  /** The next card is the last. */
  deck: CardKind[];
  discards: CardKind[];

  // The turn.
  current: number;
  stage: Stage;
  /** Whether any action but a discard has been taken. */
  acted: boolean;
  managed: number;
  doubles: number;
  diceSum: number;
  cardUsed: boolean;
  shielded: boolean;
  discount: number;

  /** The property on offer or under auction. */
  lot: number;
  highBid: number;
  highBidder: number;
  passes: number;
  /** A bankrupt's properties that are still to be auctioned. */
  readonly lotsToCome: TileSet;

  // The debt that the actor is liquidating for.
  debt: number;
  /** By how much they could overshoot it, and so how much a step may give up. */
  slack: number;
  creditor: number;
  charge: Charge;
  /** The last player who was asked for a birthday gift, while those are being collected. */
  lastGiver: number;
}

// Slicing these is quicker than filling new arrays.
const [NO_OWNERS, ZEROS, ONES] = [BANK, 0, 1].map((value) => Array.from({ length: MAX_TILES }, () => value));

/** Everyone on GO with their starting cash, before the first turn and with no cards in the deck. */
export function blankState(rules: Rules, seats: number, luck: Luck, observer?: Observer<Event>): State {
  const players: Player[] = [];
  const size = rules.tiles.length;
  const cash = rules.settings.SALDO_AWAL;
  for (let seat = 0; seat < seats; seat++) {
    players.push({ seat, cash, tile: GO, jailTurn: 0, jailCards: 0, out: 0, hand: [], holdings: new TileSet() });
  }
  return {
    rules,
    luck,
    observer,
    players,
    active: seats,
    round: 1,
    end: undefined,
    actor: NOBODY,
    question: undefined,
    owners: NO_OWNERS.slice(0, size),
    levels: ZEROS.slice(0, size),
    multipliers: ONES.slice(0, size),
    festivalTurns: ZEROS.slice(0, size),
    unowned: rules.properties.copy(),
    mortgaged: new TileSet(),
    monopolised: new TileSet(),
    built: new TileSet(),
    festive: new TileSet(),
    allCards: FULL_DECK,
    deck: [],
    discards: [],
    current: 0,
    stage: 'opening',
    acted: false,
    managed: 0,
    doubles: 0,
    diceSum: UNROLLED_SUM,
    cardUsed: false,
    shielded: false,
    discount: 0,
    lot: NO_TILE,
    highBid: NO_BID,
    highBidder: NOBODY,
    passes: 0,
    lotsToCome: new TileSet(),
    debt: 0,
    slack: 0,
    creditor: BANK,
    charge: 'rent',
    lastGiver: NOBODY,
  };
}

/** Written out field by field, in the order above: that keeps one shape, and is several times as fast as a spread. */
export function copyState(state: State, luck: Luck): State {
  return {
    rules: state.rules,
    luck,
    observer: undefined,
    players: state.players.map(copyPlayer),
    active: state.active,
    round: state.round,
    end: state.end,
    actor: state.actor,
    question: state.question,
    owners: state.owners.slice(),
    levels: state.levels.slice(),
    multipliers: state.multipliers.slice(),
    festivalTurns: state.festivalTurns.slice(),
    unowned: state.unowned.copy(),
    mortgaged: state.mortgaged.copy(),
    monopolised: state.monopolised.copy(),
    built: state.built.copy(),
    festive: state.festive.copy(),
    allCards: state.allCards,
    deck: state.deck.slice(),
    discards: state.discards.slice(),
    current: state.current,
    stage: state.stage,
    acted: state.acted,
    managed: state.managed,
    doubles: state.doubles,
    diceSum: state.diceSum,
    cardUsed: state.cardUsed,
    shielded: state.shielded,
    discount: state.discount,
    lot: state.lot,
    highBid: state.highBid,
    highBidder: state.highBidder,
    passes: state.passes,
    lotsToCome: state.lotsToCome.copy(),
    debt: state.debt,
    slack: state.slack,
    creditor: state.creditor,
    charge: state.charge,
    lastGiver: state.lastGiver,
  };
}

function copyPlayer({ seat, cash, tile, jailTurn, jailCards, out, hand, holdings }: Player): Player {
  return { seat, cash, tile, jailTurn, jailCards, out, hand: hand.slice(), holdings: holdings.copy() };
}

export function ask(state: State, player: Player, question: Question): void {
  state.actor = player.seat;
  state.question = question;
}

/** The next active player after a seat, in turn order. */
export function playerAfter({ players }: State, seat: number): Player {
  let next = seat;
  do next = next + 1 === players.length ? 0 : next + 1;
  while (players[next].out !== 0);
  return players[next];
}
