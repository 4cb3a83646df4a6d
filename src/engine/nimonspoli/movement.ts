import { GO } from './board.js';
import type { MoveCause } from './events.js';
import { moveMoney } from './money.js';
import { BANK, type Player, type State } from './state.js';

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
