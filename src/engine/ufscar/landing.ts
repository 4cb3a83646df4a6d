import type { Refusal } from './actions.js';
import { JAIL, TILES, type TileType } from './board.js';
import { type DeckName, draw } from './cards.js';
import { demand, rentOf, transfer } from './estate.js';
import type { JailCause } from './events.js';
import { ask, BANK, type Player, type State } from './state.js';
import { putOnSale } from './trade.js';

const LAP = TILES.length;

/** Moves the player, backwards if `steps` is negative, and does what the new tile says. */
export function move(state: State, player: Player, steps: number, cause: 'dice' | 'card'): void {
  const from = player.tile;
  player.tile = (from + steps + LAP) % LAP;
  state.observer?.({ type: 'moved', seat: player.seat, from, to: player.tile, cause });
  if (from + steps >= LAP) collect(state, player, state.rules.settings.salary, 'salary');
  land(state, player);
}

function collect(state: State, player: Player, amount: number, type: 'salary' | 'collected'): void {
  transfer(state, player, BANK, -amount);
  state.observer?.({ type, seat: player.seat, amount });
}

function land(state: State, player: Player): void {
  const { type } = TILES[player.tile];
  switch (type) {
    case 'lot':
    case 'station':
    case 'utility':
      visitProperty(state, player);
      break;
    case 'chest':
    case 'chance':
      followCard(state, player, type);
      break;
    case 'incomeTax':
      ask(state, player.seat, 'tax');
      break;
    case 'wealthTax':
      demand(state, player, BANK, state.rules.settings.wealthTax, 'wealthTax');
      break;
    case 'goToJail':
      sendToJail(state, player, 'tile');
      break;
  }
}

function visitProperty(state: State, player: Player): void {
  const { seat, tile } = player;
  const owner = state.owners[tile];
  if (owner === seat) return;
  if (owner === BANK) putOnSale(state, player);
  else if (state.players[owner].jailTurn !== 0) state.observer?.({ type: 'noRent', seat, owner, tile });
  else demand(state, player, owner, rentOf(state, tile, state.diceSum), 'rent');
}

function followCard(state: State, player: Player, deck: DeckName): void {
  const card = draw(deck === 'chest' ? state.chest : state.chance);
  state.observer?.({ type: 'drew', seat: player.seat, deck, card });
  switch (card.kind) {
    case 'cash':
      if (card.value > 0) collect(state, player, card.value, 'collected');
      else demand(state, player, BANK, -card.value, 'card');
      break;
    case 'goTo':
      move(state, player, (card.value - player.tile + LAP) % LAP, 'card');
      break;
    case 'step':
      move(state, player, card.value, 'card');
      break;
    case 'nearestStation':
      move(state, player, stepsToNext('station', player.tile), 'card');
      break;
    case 'nearestUtility':
      move(state, player, stepsToNext('utility', player.tile), 'card');
      break;
    case 'jail':
      sendToJail(state, player, 'card');
      break;
  }
}

function stepsToNext(type: TileType, from: number): number {
  let steps = 1;
  while (TILES[(from + steps) % LAP].type !== type) steps++;
  return steps;
}

const MUST_ROLL_TURN = 3;
export const MUST_PAY_TURN = 4;

/** Being jailed ends the turn. */
export function sendToJail(state: State, player: Player, cause: JailCause): void {
  player.tile = JAIL;
  player.jailTurn = 1;
  state.stage = 'done';
  state.observer?.({ type: 'jailed', seat: player.seat, cause });
}

export function checkBail(state: State, player: Player): Refusal | undefined {
  if (player.jailTurn === 0) return 'notJailed';
  if (player.jailTurn === MUST_ROLL_TURN) return 'noBailNow';
  return player.cash < state.rules.settings.bail ? 'notEnoughCash' : undefined;
}

export function payBail(state: State, player: Player): void {
  demand(state, player, BANK, state.rules.settings.bail, 'bail');
  if (player.out === 0) release(state, player, 'bail');
}

export function release(state: State, player: Player, by: 'bail' | 'double'): void {
  player.jailTurn = 0;
  state.observer?.({ type: 'freed', seat: player.seat, by });
}
