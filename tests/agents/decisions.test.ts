import { describe, expect, test } from 'vitest';
import { BaseAgent, createAgent, parametersOf } from '../../src/agents/base.js';
import { Expert } from '../../src/agents/nimonspoli/expert/expert.js';
import { Luck } from '../../src/engine/luck.js';
import { defaultsOf } from '../../src/engine/parameters.js';
import { loadKit } from '../../src/games/index.js';
import { readSetup } from '../../src/sim/plan/setup.js';
import { playOut } from '../support/play-out.js';

const create = (Class) => createAgent(Class, defaultsOf(parametersOf(Class)));

/** The same play with no methods to call, as a program's is. */
function opaque(agent) {
  return new (class extends BaseAgent {
    decide = (view) => agent.decide(view);
  })();
}

async function storyOf(kit, seated) {
  const start = kit.game.prepare((await readSetup(kit, {})).setup);
  const events: unknown[] = [];
  const { max } = kit.game.players;
  for (let block = 0; block < 3; block++) {
    playOut(
      start(max, Luck.ofBlock('mix', block), (event) => events.push(event)),
      Array.from({ length: max }, seated),
    );
  }
  return JSON.stringify(events);
}

describe.each([
  ['nimonspoli', 'expert'],
  ['nimonspoli', 'random'],
  ['ufscar', 'trader'],
  ['rps', 'markov'],
  ['sudoku', 'singles'],
])('in %s, %s', (game, name) => {
  test.each([
    ['by its methods', (agent) => agent],
    ['by its actions', opaque],
  ])('plays as itself when every decision is handed to it %s', async (_, dress) => {
    const kit = await loadKit(game);
    const mixed = () => {
      const agent = dress(create(kit.agents[name]));
      return kit.decisions.mix(() => agent);
    };
    expect(await storyOf(kit, mixed)).toBe(await storyOf(kit, () => create(kit.agents[name])));
  });
});

test('handing over one decision plays as a class that overrides that method does', async () => {
  const kit = await loadKit();
  for (const handed of kit.decisions.names) {
    const mixed = () => {
      const [expert, greedy] = [create(Expert), create(kit.agents.greedy)];
      return kit.decisions.mix((name) => (name === handed ? greedy : expert));
    };
    class Overriding extends Expert {}
    Overriding.prototype[handed] = kit.agents.greedy.prototype[handed];
    expect(await storyOf(kit, mixed), handed).toBe(await storyOf(kit, () => create(Overriding)));
  }
});

test('an illegal action is a fault in a mixed agent too', async () => {
  const kit = await loadKit();
  const mixed = () => kit.decisions.mix(() => opaque({ decide: () => ({ type: 'end' }) }));
  await expect(storyOf(kit, mixed)).rejects.toThrow('{"type":"end"} was refused: mustRoll');
});

test("a class that declares parameters of its own keeps its parent's", () => {
  class Mine extends Expert {
    static parameters = { limit: { default: 5, min: 0, max: 9 } };
  }
  expect(new Mine().params).toEqual({ ...new Expert().params, limit: 5 });
});
