import { clearFestival, rentOf } from './estate.js';
import { ask, type Player, type State, UNROLLED_SUM } from './state.js';

export const MAX_MULTIPLIER = 8;
export const FESTIVAL_TURNS = 3;

export function askFestival(state: State, player: Player): void {
  if (player.holdings.isEmpty) state.observer?.({ type: 'noFestival', seat: player.seat });
  else ask(state, player, 'festival');
}

export function holdFestival(state: State, { seat }: Player, tile: number): void {
  const oldRent = rentOf(state, tile, UNROLLED_SUM);
  const multiplier = Math.min(2 * state.multipliers[tile], MAX_MULTIPLIER);
  setFestival(state, tile, multiplier, FESTIVAL_TURNS);
  state.observer?.({
    type: 'festival',
    seat,
    tile,
    multiplier,
    turns: FESTIVAL_TURNS,
    oldRent,
    rent: rentOf(state, tile, UNROLLED_SUM),
  });
}

export function setFestival(state: State, tile: number, multiplier: number, turns: number): void {
  state.multipliers[tile] = multiplier;
  state.festivalTurns[tile] = turns;
  state.festive.add(tile);
}

/** At the start of the owner's turn. */
export function ageFestivals(state: State, { seat, holdings }: Player): void {
  for (const festive = holdings.and(state.festive); !festive.isEmpty; ) {
    const tile = festive.takeFirst();
    if (--state.festivalTurns[tile] > 0) continue;
    clearFestival(state, tile);
    state.observer?.({ type: 'festivalEnded', seat, tile });
  }
}
