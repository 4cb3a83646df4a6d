import { expect, test } from 'vitest';
import { causeOfThrow, SeatedAgent } from '../../../src/sim/play/seated-agent.js';
import { packagePath } from '../../../src/support/package.js';

test("a stack keeps the agent's frames, however like the package's their paths are", () => {
  const own = `at Mine.buy (${packagePath('agents', 'distance.ts')}:3:1)`;
  const stack = `Error: oops\n    ${own}\n    at dispatch (${packagePath('dist', 'worker.cjs')}:9:1)`;
  expect(causeOfThrow({ message: 'oops', stack })).toEqual({ kind: 'threw', message: 'oops', stack: own });
});

const answering = (name, decide) => ({ name, create: () => ({ decide }) });

/** A game that reads its action's type, and has a bug of its own. */
function matchOf(applied = []) {
  const apply = ({ type }) => {
    if (type === 'bug') throw new Error('the game broke');
    return type === 'end' ? void applied.push(type) : 'unknown';
  };
  return { view: () => ({}), apply };
}

test.each([
  ['throws', () => JSON.parse('{'), 'threw'],
  ['rejects', () => Promise.reject(new Error('no')), 'threw'],
  ['is refused', () => ({ type: 'fly' }), 'illegal'],
  ['is refused later', async () => ({ type: 'fly' }), 'illegal'],
  ['has a getter that throws', () => Object.defineProperty({}, 'type', { get: () => JSON.parse('{') }), 'threw'],
])('an agent that %s forfeits, and the stand-in moves next', async (_, decide, kind) => {
  const applied = [];
  const seated = new SeatedAgent(
    0,
    answering('mine', decide),
    answering('passive', () => ({ type: 'end' })),
  );
  expect([await seated.move(matchOf(applied)), applied]).toMatchObject([{ kind }, []]);
  expect([seated.move(matchOf(applied)), applied]).toEqual([undefined, ['end']]);
});

test("a game that throws on a sound action is no agent's fault", () => {
  const agent = answering('mine', () => ({ type: 'bug' }));
  expect(() => new SeatedAgent(0, agent, agent).move(matchOf())).toThrow('the game broke');
});
