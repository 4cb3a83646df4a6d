import type { Refusal } from './actions.js';
import { GROUPS, isProperty, STATION_RENTS, TILES, UTILITY_FACTORS } from './board.js';
import type { Charge } from './events.js';
import { BANK, type Player, type State } from './state.js';
import { finish, winIfMonopolist } from './turn.js';

/** All ownership moves through here, and so does the making and breaking of monopolies. */
export function moveProperty(state: State, tile: number, to: number): void {
  const from = state.owners[tile];
  if (state.monopolised.has(tile)) breakMonopoly(state, state.players[from], tile);
  if (from !== BANK) state.players[from].holdings.delete(tile);
  state.owners[tile] = to;
  if (to === BANK) return;

  const player = state.players[to];
  player.holdings.add(tile);
  if (TILES[tile].type === 'lot' && player.holdings.hasAll(GROUPS[tile])) {
    player.monopolies++;
    state.monopolised.addAll(GROUPS[tile]);
    state.observer?.({ type: 'monopoly', seat: to, tile });
  }
}

function breakMonopoly(state: State, player: Player, tile: number): void {
  const colour = GROUPS[tile];
  state.observer?.({ type: 'monopolyLost', seat: player.seat, tile, houses: state.housed.and(colour).size });
  player.monopolies--;
  state.monopolised.deleteAll(colour);
  state.housed.deleteAll(colour);
}

/** The rent of an owned property, if its owner is free to collect it. */
export function rentOf(state: State, tile: number, diceSum: number): number {
  const { type, bareRent, houseRent } = TILES[tile];
  if (type === 'lot') {
    if (!state.monopolised.has(tile)) return bareRent;
    return state.housed.has(tile) ? houseRent : 2 * bareRent;
  }
  const held = state.players[state.owners[tile]].holdings.and(GROUPS[tile]).size;
  return type === 'station' ? STATION_RENTS[held - 1] : UTILITY_FACTORS[held - 1] * diceSum;
}

/** Cash, and the printed price of every property and building. A hotel has replaced its house. */
export function fortuneOf(state: State, { cash, holdings }: Player): number {
  let fortune = cash;
  for (const rest = holdings.copy(); !rest.isEmpty; ) {
    const tile = rest.takeFirst();
    fortune += TILES[tile].price + (state.housed.has(tile) ? TILES[tile].buildPrice : 0);
  }
  return fortune;
}

/** All money moves through here. A negative amount comes from the bank. */
export function transfer(state: State, payer: Player, payee: number, amount: number): void {
  payer.cash -= amount;
  if (payee !== BANK) state.players[payee].cash += amount;
}

/** A payment that cannot be refused. Nothing can be sold or mortgaged to meet it. */
export function demand(state: State, player: Player, creditor: number, amount: number, charge: Charge): void {
  if (amount > player.cash) {
    goBankrupt(state, player, creditor, amount, charge);
    return;
  }
  transfer(state, player, creditor, amount);
  state.observer?.({ type: 'paid', seat: player.seat, creditor, charge, tile: player.tile, amount, cash: player.cash });
}

function goBankrupt(state: State, player: Player, creditor: number, amount: number, charge: Charge): void {
  const { seat, tile, cash } = player;
  const properties = player.holdings.toArray();
  state.observer?.({ type: 'bankrupt', seat, creditor, charge, tile, amount, cash, properties });
  transfer(state, player, creditor, cash);
  for (const property of properties) moveProperty(state, property, creditor);
  player.jailTurn = 0;
  player.out = state.players.length - --state.active;
  state.stage = 'done';

  const survivors = state.players.filter(({ out }) => out === 0);
  if (survivors.length === 1) finish(state, 'last', survivors[0].seat);
  else if (creditor !== BANK) winIfMonopolist(state, state.players[creditor]);
}

export function incomeTaxOf(state: State, player: Player, choice: 'flat' | 'percent'): number {
  const { incomeTax, incomeTaxPercent } = state.rules.settings;
  return choice === 'flat' ? incomeTax : Math.floor((fortuneOf(state, player) * incomeTaxPercent) / 100);
}

export function checkBuild(state: State, player: Player, tile: number): Refusal | undefined {
  if (!isProperty(tile)) return 'noSuchProperty';
  if (TILES[tile].type !== 'lot') return 'notLot';
  if (state.owners[tile] !== player.seat) return 'notOwner';
  if (!state.monopolised.has(tile)) return 'noMonopoly';
  if (state.housed.has(tile) && !state.housed.hasAll(GROUPS[tile])) return 'housesFirst';
  return player.cash < TILES[tile].buildPrice ? 'notEnoughCash' : undefined;
}

export function build(state: State, player: Player, tile: number): void {
  const amount = TILES[tile].buildPrice;
  const building = state.housed.has(tile) ? 'hotel' : 'house';
  transfer(state, player, BANK, amount);
  state.housed.add(tile);
  state.observer?.({ type: 'built', seat: player.seat, tile, building, amount });
  if (building === 'hotel') {
    state.hotel = tile;
    finish(state, 'hotel', player.seat);
  }
}
