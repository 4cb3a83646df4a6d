import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseReply } from '../../src/agents/external/protocol.js';
import { AgentFault } from '../../src/agents/fault.js';
import { loadEntrant } from '../../src/agents/roster.js';
import { agentText, parseAgent } from '../../src/agents/spec.js';
import { loadKit } from '../../src/games/index.js';
import { InputError } from '../../src/support/errors.js';

test.each([
  ['greedy', { kind: 'builtIn', source: 'greedy', name: 'greedy', params: {} }],
  [' search:rollouts=50:name=deep ', { source: 'search', name: 'deep', params: { rollouts: '50' } }],
  ['mine.ts:name=a:b', { kind: 'file', source: 'mine.ts', name: 'a:b' }],
  ['C:\\bots\\mine.mjs:x=1', { kind: 'file', source: 'C:\\bots\\mine.mjs', params: { x: '1' } }],
  ['exec:python3 bot.py --x:y=1', { kind: 'exec', source: 'python3 bot.py --x:y=1', params: {} }],
])('%s', (text, spec) => {
  expect(parseAgent(text)).toMatchObject(spec);
});

test.each([
  ['search:rollouts', 'not written :key=value'],
  ['search:a=1:a=2', 'sets a twice'],
  ['greedy:name=', 'empty name'],
  [':a=1', 'names no agent'],
  ['greedy:name=\x1b[2J', 'control character'],
  ['x'.repeat(5000), 'longer than'],
])('a bad text is refused: %#', (text, message) => {
  expect(() => parseAgent(text)).toThrow(message);
});

test('an agent and its parameters come back from their text', () => {
  const params = fc.dictionary(fc.stringMatching(/^[a-m]\w{0,6}$/), fc.double({ noNaN: true }).map(String));
  fc.assert(
    fc.property(params, (given) => {
      expect(parseAgent(agentText('./a:b.ts', given))).toMatchObject({ source: './a:b.ts', params: given });
    }),
  );
});

test('any text gives a built-in agent or an input error', async () => {
  const kit = await loadKit();
  const piece = fc.constantFrom(
    'cautious',
    'search',
    ':',
    '=',
    'name',
    'reserve',
    '__proto__',
    '1',
    '-',
    'e9',
    ' ',
    '\n',
  );
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: piece }), async (text) => {
      const loaded = await loadEntrant(kit, text).catch((error) => error);
      expect(loaded instanceof InputError || typeof loaded.create().decide === 'function').toBe(true);
    }),
    { numRuns: 2000 },
  );
});

test('any line from a program gives a reply or a fault', () => {
  const reply = fc.record(
    { choice: fc.jsonValue(), action: fc.jsonValue(), reason: fc.jsonValue() },
    { requiredKeys: [] },
  );
  const lines = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.json(),
    reply.map((value) => JSON.stringify(value)),
  );
  fc.assert(
    fc.property(lines, (line) => {
      let outcome: unknown;
      try {
        outcome = parseReply(line, { candidates: ['a', 'b'] }).action;
      } catch (error) {
        expect(error).toBeInstanceOf(AgentFault);
        return;
      }
      expect(outcome).toBeDefined();
    }),
    { numRuns: 2000 },
  );
  expect(parseReply('\ufeff{"choice":1,"reason":"why"}\r', { candidates: ['a', 'b'] })).toEqual({
    action: 'b',
    reason: 'why',
  });
});
