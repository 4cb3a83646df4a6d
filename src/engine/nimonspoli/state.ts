import { NOBODY, type Observer } from '../game.js';
import type { Luck } from '../luck.js';
import { NO_TILE, TileSet } from '../tile-set.js';
import type { Question } from './actions.js';
import { GO, MAX_TILES } from './board.js';
import type { CardDefinition, HeldCard } from './cards.js';
import type { Charge, Draw, Ending, Event } from './events.js';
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

// `Player` and `State` are classes whose fields always have a value, so that V8 knows what each field holds.

export class Player {
  declare readonly seat: number;
  cash = 0;
  tile = GO;
  /** 0 when free; otherwise which turn in jail is the player's next, from 1 to 4. */
  jailTurn = 0;
  jailCards = 0;
  /** 0 while active; then 1 for the first player to go bankrupt, 2 for the second… */
  out = 0;
  /** Oldest first. */
  declare readonly hand: HeldCard[];
  /** Mortgaged or not. */
  readonly holdings = new TileSet();
  /** The opponent's property that this player has frozen until their next turn. */
  freezing = NO_TILE;
  /** The next active player in turn order. */
  next: Player = this;

  constructor(seat: number, cash: number, hand: HeldCard[] = []) {
    this.seat = seat;
    this.cash = cash;
    this.hand = hand;
  }
}

/** Stands in for the asked player once the match is over. */
export const NO_PLAYER = new Player(NOBODY, 0);

/** A whole match as data. Anything in progress is in here, so a copy can be taken at any decision. */
export class State {
  declare readonly rules: Rules;
  declare readonly luck: Luck;
  observer: Observer<Event> | undefined = undefined;

  /** In turn order. */
  declare readonly players: readonly Player[];
  active = 0;
  round = 1;
  end: Ending | undefined = undefined;
  /** Who must answer what. There is no question while the engine runs, or after the end. */
  declare asked: Player;
  question: Question | undefined = undefined;

  // For each tile. Only `estate.ts` changes owners and levels.
  owners: number[] = [];
  levels: number[] = [];
  multipliers: number[] = [];
  festivalTurns: number[] = [];
  readonly unowned = new TileSet();
  readonly mortgaged = new TileSet();
  /** The streets whose whole colour one player holds. */
  readonly monopolised = new TileSet();
  readonly built = new TileSet();
  readonly festive = new TileSet();
  readonly frozen = new TileSet();
  /** What has been paid to the Bank under the rule `parkingPot`, and not yet taken. */
  pot = 0;
  /** The card that the next draw from chance or the chest is to give, if that deck holds it. */
  setDraw: Draw | undefined = undefined;

  /** The skill cards of this match, by kind. A save from another program may have more than the usual. */
  declare allCards: readonly CardDefinition[];
  /** The next card is the last. */
  deck: CardDefinition[] = [];
  discards: CardDefinition[] = [];

  // The turn.
  declare current: Player;
  stage: Stage = 'opening';
  /** Whether any action but a discard has been taken. */
  acted = false;
  managed = 0;
  doubles = 0;
  diceSum = UNROLLED_SUM;
  cardUsed = false;
  shielded = false;
  discount = 0;

  /** The property on offer or under auction. */
  lot = NO_TILE;
  highBid = NO_BID;
  highBidder = NOBODY;
  passes = 0;
  /** A bankrupt's properties that are still to be auctioned. */
  readonly lotsToCome = new TileSet();

  // The debt that the asked player is liquidating for.
  debt = 0;
  /** What they could raise beyond the debt, and so the most that a step may give up. */
  slack = 0;
  creditor = BANK;
  charge: Charge = 'rent';
  /** The last player who was asked for a birthday gift, while those are being collected. */
  lastGiver = NOBODY;

  constructor(rules: Rules, luck: Luck, players: readonly Player[]) {
    this.rules = rules;
    this.luck = luck;
    this.players = players;
    this.allCards = rules.deck;
    this.asked = players[0];
    this.current = players[0];
    linkActivePlayers(this);
  }
}

// Slicing these is quicker than filling new arrays.
const [NO_OWNERS, ZEROS, ONES] = [BANK, 0, 1].map((value) => Array.from({ length: MAX_TILES }, () => value));

/** Before the first turn, with no cards in the deck. */
export function blankState(rules: Rules, players: readonly Player[], luck: Luck, observer?: Observer<Event>): State {
  const state = new State(rules, luck, players);
  const size = rules.tiles.length;
  state.observer = observer;
  state.owners = NO_OWNERS.slice(0, size);
  state.levels = ZEROS.slice(0, size);
  state.multipliers = ONES.slice(0, size);
  state.festivalTurns = ZEROS.slice(0, size);
  state.unowned.addAll(rules.properties);
  return state;
}

export function copyState(state: State, luck: Luck): State {
  const players = state.players.slice();
  for (let seat = 0; seat < players.length; seat++) players[seat] = copyPlayer(players[seat]);
  const copy = new State(state.rules, luck, players);
  copy.round = state.round;
  copy.end = state.end;
  copy.asked = state.asked === NO_PLAYER ? NO_PLAYER : copy.players[state.asked.seat];
  copy.question = state.question;
  copy.owners = state.owners.slice();
  copy.levels = state.levels.slice();
  copy.multipliers = state.multipliers.slice();
  copy.festivalTurns = state.festivalTurns.slice();
  copy.unowned.addAll(state.unowned);
  copy.mortgaged.addAll(state.mortgaged);
  copy.monopolised.addAll(state.monopolised);
  copy.built.addAll(state.built);
  copy.festive.addAll(state.festive);
  copy.frozen.addAll(state.frozen);
  copy.pot = state.pot;
  copy.setDraw = state.setDraw;
  copy.allCards = state.allCards;
  copy.deck = state.deck.slice();
  copy.discards = state.discards.slice();
  copy.current = copy.players[state.current.seat];
  copy.stage = state.stage;
  copy.acted = state.acted;
  copy.managed = state.managed;
  copy.doubles = state.doubles;
  copy.diceSum = state.diceSum;
  copy.cardUsed = state.cardUsed;
  copy.shielded = state.shielded;
  copy.discount = state.discount;
  copy.lot = state.lot;
  copy.highBid = state.highBid;
  copy.highBidder = state.highBidder;
  copy.passes = state.passes;
  copy.lotsToCome.addAll(state.lotsToCome);
  copy.debt = state.debt;
  copy.slack = state.slack;
  copy.creditor = state.creditor;
  copy.charge = state.charge;
  copy.lastGiver = state.lastGiver;
  return copy;
}

function copyPlayer(player: Player): Player {
  const copy = new Player(player.seat, player.cash, player.hand.slice());
  copy.tile = player.tile;
  copy.jailTurn = player.jailTurn;
  copy.jailCards = player.jailCards;
  copy.out = player.out;
  copy.freezing = player.freezing;
  copy.holdings.addAll(player.holdings);
  return copy;
}

/** Counts the active players, and tells everyone which of them is next. */
export function linkActivePlayers(state: State): void {
  const { players } = state;
  let next = players.find((player) => player.out === 0) as Player;
  state.active = 0;
  for (let seat = players.length - 1; seat >= 0; seat--) {
    const player = players[seat];
    player.next = next;
    if (player.out !== 0) continue;
    next = player;
    state.active++;
  }
}

export function ask(state: State, player: Player, question: Question): void {
  state.asked = player;
  state.question = question;
}

/** All money moves through here. Either side may be the Bank, which never runs out. */
export function moveMoney(state: State, from: number, to: number, amount: number): void {
  if (from !== BANK) state.players[from].cash -= amount;
  if (to !== BANK) state.players[to].cash += amount;
}

export function percentOf(amount: number, percent: number): number {
  return Math.floor((amount * percent) / 100);
}
