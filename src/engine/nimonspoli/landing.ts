import { NOBODY } from '../game.js';
import { NO_TILE } from '../tile-set.js';
import { offer } from './auction.js';
import { GO } from './board.js';
import { charge } from './debt.js';
import { buildingCost, rentOf, wealthOf } from './estate.js';
import type { ChanceCard, ChestCard, Draw, MoveCause } from './events.js';
import { askFestival } from './festival.js';
import { sendToJail } from './jail.js';
import { ask, BANK, EVERYONE, moveMoney, type Player, percentOf, type State } from './state.js';

// Moving round the board, and what happens on the tile where a player stops.

/** Passing GO or stopping on it pays the salary once, however long the move. */
export function moveForward(state: State, player: Player, steps: number, cause: MoveCause): void {
  const size = state.rules.tiles.length;
  const reach = player.tile + steps;
  place(state, player, reach < size ? reach : reach % size, cause);
  if (reach >= size) paySalary(state, player);
}

/** A move of the player's own that passes nothing on the way. */
export function jump(state: State, player: Player, tile: number, cause: MoveCause): void {
  place(state, player, tile, cause);
  if (tile === GO) paySalary(state, player);
}

export function place(state: State, player: Player, to: number, cause: MoveCause): void {
  const from = player.tile;
  player.tile = to;
  state.observer?.({ type: 'moved', seat: player.seat, from, to, cause });
}

function paySalary(state: State, { seat }: Player): void {
  const amount = state.rules.settings.GO_SALARY;
  moveMoney(state, BANK, seat, amount);
  state.observer?.({ type: 'salary', seat, amount });
}

/** Does what the player's tile says. At most one chance card in three leads to another, so a run of them is short. */
export function resolveTile(state: State, player: Player): void {
  const tile = state.rules.tiles[player.tile];
  switch (tile.type) {
    case 'street':
    case 'railroad':
    case 'utility': {
      const owner = state.owners[player.tile];
      if (owner === BANK) offer(state, player);
      else if (owner !== player.seat) chargeRent(state, player);
      break;
    }
    case 'chance':
      if (drawChance(state, player)) resolveTile(state, player);
      break;
    case 'chest':
      drawChest(state, player);
      break;
    case 'festival':
      askFestival(state, player);
      break;
    case 'incomeTax':
      askIncomeTax(state, player);
      break;
    case 'luxuryTax':
      charge(state, player, BANK, state.rules.settings.PBM_FLAT, 'luxuryTax');
      break;
    case 'goToJail':
      sendToJail(state, player, 'tile');
      break;
    case 'parking':
      takePot(state, player);
      break;
    case 'go':
    case 'jail':
      break;
    default:
      tile.type satisfies never;
  }
}

function chargeRent(state: State, visitor: Player): void {
  const { seat, tile } = visitor;
  const owner = state.owners[tile];
  if (state.mortgaged.has(tile)) {
    state.observer?.({ type: 'noRent', seat, owner, tile });
  } else if (state.frozen.has(tile)) {
    state.observer?.({ type: 'noRent', seat, owner, tile, frozen: true });
  } else {
    const amount = rentOf(state, tile, state.diceSum);
    state.observer?.({
      type: 'rentDue',
      seat,
      owner,
      tile,
      amount,
      level: state.levels[tile],
      multiplier: state.multipliers[tile],
      festivalTurns: state.festivalTurns[tile],
    });
    charge(state, visitor, owner, amount, 'rent');
  }
}

function takePot(state: State, { seat }: Player): void {
  const amount = state.pot;
  if (amount === 0) return;
  state.pot = 0;
  moveMoney(state, BANK, seat, amount);
  state.observer?.({ type: 'tookPot', seat, amount });
}

function askIncomeTax(state: State, player: Player): void {
  if (state.shielded) state.observer?.({ type: 'shielded', seat: player.seat, from: 'incomeTax' });
  else ask(state, player, 'tax');
}

export function incomeTax(state: State, player: Player, choice: 'flat' | 'percent'): number {
  const { PPH_FLAT, PPH_PERSENTASE } = state.rules.settings;
  return choice === 'flat' ? PPH_FLAT : percentOf(wealthOf(state, player), PPH_PERSENTASE);
}

export function chargeIncomeTax(state: State, player: Player, choice: 'flat' | 'percent'): void {
  const amount = incomeTax(state, player, choice);
  state.observer?.({
    type: 'taxChosen',
    seat: player.seat,
    choice,
    wealth: wealthOf(state, player),
    cash: player.cash,
    buildings: player.holdings.toArray().reduce((sum, tile) => sum + buildingCost(state, tile), 0),
    amount,
  });
  charge(state, player, BANK, amount, 'incomeTax');
}

/** The get-out-of-jail card is last, so that the deck without it is the first three. */
export const CHANCE_CARDS: readonly ChanceCard[] = ['nearestStation', 'backThree', 'goToJail', 'jailFree'];

const PLAIN_CHANCE_CARDS = CHANCE_CARDS.slice(0, -1);
const NO_DRAWS: readonly Draw[] = [];

function chanceDeck({ rules, players }: State): readonly ChanceCard[] {
  const hasJailCard = rules.settings.jailFreeCard && players.every((player) => player.jailCards === 0);
  return hasJailCard ? CHANCE_CARDS : PLAIN_CHANCE_CARDS;
}

export function drawsAt(state: State, tile: number): readonly Draw[] {
  const { type } = state.rules.tiles[tile];
  return type === 'chance' ? chanceDeck(state) : type === 'chest' ? CHEST_CARDS : NO_DRAWS;
}

function drawFrom<Card extends Draw>(state: State, deck: readonly Card[]): Card {
  const set = state.setDraw as Card;
  if (set === undefined || !deck.includes(set)) return deck[state.luck.cards.below(deck.length)];
  state.setDraw = undefined;
  return set;
}

/** Returns whether the card took the player to a tile that must now be resolved. */
function drawChance(state: State, player: Player): boolean {
  const card = drawFrom(state, chanceDeck(state));
  const size = state.rules.tiles.length;
  state.observer?.({ type: 'chance', seat: player.seat, card });
  switch (card) {
    case 'nearestStation': {
      const station = state.rules.nextRailroad[player.tile];
      if (station === NO_TILE) return false;
      moveForward(state, player, (station - player.tile + size) % size, card);
      return true;
    }
    case 'backThree':
      jump(state, player, (player.tile - 3 + size) % size, card);
      return true;
    case 'goToJail':
      sendToJail(state, player, 'card');
      return false;
    case 'jailFree':
      player.jailCards++;
      return false;
  }
}

export const CHEST_CARDS: readonly ChestCard[] = ['birthday', 'doctor', 'election'];

function drawChest(state: State, player: Player): void {
  const { doctor, election } = state.rules.settings;
  const card = drawFrom(state, CHEST_CARDS);
  state.observer?.({ type: 'chest', seat: player.seat, card });
  if (card === 'birthday') state.lastGiver = player.seat;
  else if (card === 'doctor') charge(state, player, BANK, doctor, 'doctor');
  else charge(state, player, EVERYONE, election * (state.active - 1), 'election');
}

/** One gift at a time, since each giver may have to liquidate. */
export function collectGift(state: State): void {
  const giver = state.players[state.lastGiver].next;
  if (giver === state.current) {
    state.lastGiver = NOBODY;
    return;
  }
  state.lastGiver = giver.seat;
  charge(state, giver, state.current.seat, state.rules.settings.birthday, 'birthday');
}
