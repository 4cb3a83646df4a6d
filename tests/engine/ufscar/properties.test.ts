import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Random } from '../../../src/agents/random.js';
import { Greedy } from '../../../src/agents/ufscar/agent.js';
import { Trader } from '../../../src/agents/ufscar/trader.js';
import { Luck } from '../../../src/engine/luck.js';
import type { Action } from '../../../src/engine/ufscar/actions.js';
import { PROPERTIES, TILES } from '../../../src/engine/ufscar/board.js';
import type { Event } from '../../../src/engine/ufscar/events.js';
import { ufscar } from '../../../src/engine/ufscar/game.js';
import type { View } from '../../../src/engine/ufscar/view.js';
import { Wording } from '../../../src/games/ufscar/messages/wording.js';

const money = (max: number) => fc.integer({ min: 0, max });
const games = fc.record({
  seed: fc.string(),
  agents: fc.array(fc.constantFrom(Random, Greedy, Trader), { minLength: 2, maxLength: 4 }),
  settings: fc.record({
    startingCash: money(3000),
    salary: money(400),
    bail: money(500),
    wealthTax: money(900),
    incomeTax: money(900),
    incomeTaxPercent: money(100),
    monopoliesToWin: fc.integer({ min: 1, max: 4 }),
    roundCap: fc.integer({ min: 1, max: 40 }),
  }),
});

function open({ seed, agents, settings }, observer?: (event: Event) => void) {
  const match = ufscar.prepare({ settings })(agents.length, Luck.ofBlock(seed), observer);
  const players = agents.map((Class) => new Class());
  const step = (): Action => {
    const action = players[match.actor].decide(match.view(match.actor));
    assert.equal(match.apply(action), undefined);
    return action;
  };
  return { match, step };
}

const holds = (numRuns: number, property) => fc.assert(property, { numRuns, seed: 6 });

function checkEstates(view: View) {
  const monopolies = Array(view.players).fill(0);
  for (const tile of PROPERTIES.toArray()) {
    const [owner, group] = [view.ownerOf(tile), view.groupOf(tile)];
    const whole = TILES[tile].type === 'lot' && owner !== -1 && group.every((lot) => view.ownerOf(lot) === owner);
    assert.equal(view.inMonopoly(tile), whole);
    assert(whole || view.buildingOn(tile) === 'none');
    assert(owner === -1 || (view.isActive(owner) && view.properties(owner).includes(tile)));
    if (whole && group[0] === tile) monopolies[owner]++;
  }
  for (const [seat, count] of monopolies.entries()) {
    assert.equal(view.monopoliesOf(seat), count);
    assert(view.properties(seat).every((tile) => view.ownerOf(tile) === seat));
    assert(count < view.settings.monopoliesToWin || view.question === undefined);
  }
}

/** Everyone's cash, worked out from the events alone. */
function book(cash: number[], event: Event) {
  const pay = (from: number, to: number, amount: number) => {
    if (from !== -1) cash[from] -= amount;
    if (to !== -1) cash[to] += amount;
  };
  if (event.type === 'salary' || event.type === 'collected') pay(-1, event.seat, event.amount);
  if (event.type === 'bought' || event.type === 'built') pay(event.seat, -1, event.amount);
  if (event.type === 'traded') pay(event.seat, event.owner, event.amount);
  if (event.type === 'paid') pay(event.seat, event.creditor, event.amount);
  if (event.type === 'bankrupt') pay(event.seat, event.creditor, event.cash);
}

it('any game ends with a winner, its estates in order and every dollar accounted for', () => {
  const endings = new Set();
  holds(
    200,
    fc.property(games, (game) => {
      const cash = game.agents.map(() => game.settings.startingCash);
      const { match, step } = open(game, (event) => book(cash, event));
      const view = match.view(0);
      while (match.actor !== -1) {
        assert(view.isActive(match.actor));
        step();
        checkEstates(view);
        assert(cash.every((sum, seat) => sum === view.cashOf(seat) && Number.isInteger(sum) && sum >= 0));
      }
      const { end, seats, rounds } = match.outcome();
      assert(rounds <= game.settings.roundCap);
      assert(seats.some(({ won }) => won) && seats.every(({ won }, seat) => !won || view.isActive(seat)));
      endings.add(end);
    }),
  );
  expect(endings).toEqual(new Set(ufscar.endings));
});

it('every candidate is legal, and anything refused changes nothing', () => {
  const types = ['roll', 'end', 'buy', 'accept', 'payBail', 'flatTax', 'build', 'offer'];
  const number = fc.oneof(fc.integer({ min: -2, max: 41 }), fc.anything());
  const junk = fc.oneof(fc.anything(), fc.record({ type: fc.constantFrom(...types), tile: number, amount: number }));
  holds(
    60,
    fc.property(games, fc.nat(150), fc.array(junk, { minLength: 10 }), (game, steps, actions) => {
      const { match, step } = open(game);
      for (let left = steps; left > 0 && match.actor !== -1; left--) step();
      assert.equal(match.candidates().length === 0, match.actor === -1);
      for (const action of match.candidates()) assert.equal(match.copy().apply(action), undefined);
      for (const action of actions) {
        const snapshot = JSON.stringify(match.view(0));
        if (match.apply(action as Action) !== undefined) assert.equal(JSON.stringify(match.view(0)), snapshot);
        checkEstates(match.view(0));
      }
    }),
  );
});

it('a copy goes on as the match does, whatever is done to a fork', () =>
  holds(
    60,
    fc.property(games, fc.nat(60), (game, steps) => {
      const { match, step } = open(game);
      for (let left = steps; left > 0 && match.actor !== -1; left--) step();
      const [copy, fork] = [match.copy(), match.view(0).fork()];
      assert.deepEqual(fork.view(0).toJSON(), match.view(0).toJSON());
      for (let left = 50; left > 0; left--) fork.apply(fork.candidates().at(-1) as Action);
      while (match.actor !== -1) assert.equal(copy.apply(step()), undefined);
      assert.deepEqual([copy.outcome(), copy.view(1).toJSON()], [match.outcome(), match.view(1).toJSON()]);
    }),
  ));

it('every event is told in both languages', () => {
  const [english, indonesian] = (['en', 'id'] as const).map((lang) => new Wording(['A', 'B', 'C', 'D'], lang));
  const types = new Set();
  const check = (event: Event) => {
    types.add(event.type);
    assert.notEqual(english.tell(event), indonesian.tell(event));
    assert.doesNotMatch(english.tell(event) + indonesian.tell(event), /undefined|NaN|\$-/);
  };
  holds(
    60,
    fc.property(games, (game) => {
      const { match, step } = open(game, check);
      while (match.actor !== -1) step();
    }),
  );
  for (const houses of [0, 2]) check({ type: 'monopolyLost', seat: 0, tile: 6, houses });
  expect(types.size).toBe(23);
});
