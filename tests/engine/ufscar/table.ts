import { expect } from 'vitest';
import { Luck } from '../../../src/engine/luck.js';
import { defaultsOf } from '../../../src/engine/parameters.js';
import type { Action } from '../../../src/engine/ufscar/actions.js';
import { SETTINGS } from '../../../src/engine/ufscar/board.js';
import type { Card } from '../../../src/engine/ufscar/cards.js';
import { moveProperty } from '../../../src/engine/ufscar/estate.js';
import type { Event } from '../../../src/engine/ufscar/events.js';
import { UfscarMatch } from '../../../src/engine/ufscar/game.js';
import { newState, type Player } from '../../../src/engine/ufscar/state.js';
import { beginTurn, runOn } from '../../../src/engine/ufscar/turn.js';

export const DEFAULTS = defaultsOf(SETTINGS);

type Seat = Partial<Pick<Player, 'cash' | 'tile' | 'jailTurn'>> & { holds?: number[] };

/** A match set up as given, at the start of seat 0's turn. `card` is what both decks always deal. */
export function table(
  seats: Seat[] = [{}, {}],
  { houses = [] as number[], card = undefined as Card | undefined, people = [] as number[], settings = {} } = {},
) {
  const events: Event[] = [];
  const all = { ...DEFAULTS, ...settings };
  const rules = { settings: all, lastRound: all.roundCap, people };
  const state = newState(rules, seats.length, Luck.ofBlock('table'), (event) => events.push(event));
  seats.forEach(({ holds = [], ...rest }, seat) => {
    Object.assign(state.players[seat], rest);
    for (const tile of holds) moveProperty(state, tile, seat);
  });
  for (const tile of houses) state.housed.add(tile);
  if (card) state.chest = state.chance = { order: [card], drawn: 0 };
  events.length = 0;
  beginTurn(state, state.players[0]);
  runOn(state);
  const match = new UfscarMatch(state);

  const it = {
    match,
    state,
    events,
    view: match.view(0),
    get cash() {
      return state.players.map((player) => player.cash);
    },
    /** Why the action is refused, or `undefined` once it has been taken. */
    try: (action: Action | Action['type']) =>
      match.apply((typeof action === 'string' ? { type: action } : action) as Action),
    act(...actions: (Action | Action['type'])[]) {
      for (const action of actions) expect(it.try(action)).toBeUndefined();
      return it;
    },
    roll(first: number, second: number) {
      state.luck.setDice(first, second);
      return it.act('roll');
    },
  };
  return it;
}

export const build = (tile: number): Action => ({ type: 'build', tile });
export const offer = (tile: number, amount: number): Action => ({ type: 'offer', tile, amount });
/** Where a roll of 1 and 2 lands on the tile. */
export const before = (tile: number) => (tile + 37) % 40;
