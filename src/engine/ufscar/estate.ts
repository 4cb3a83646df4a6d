import { GROUPS, STATION_RENTS, TILES, UTILITY_FACTORS } from './board.js';
import { BANK, type Player, type State } from './state.js';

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
