import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatWeights, readWeights, shippedWeights } from '../../../../src/agents/nimonspoli/champion/weights.js';
import { kit } from '../../../../src/agents/nimonspoli/kit.js';
import { loadEntrant } from '../../../../src/agents/roster.js';
import { run, scratch } from '../../../support/command.js';
import { stopOn } from '../../../support/scenario.js';

const good = formatWeights(shippedWeights());
const data = JSON.parse(good);
const changed = (parts: object) => JSON.stringify({ ...data, ...parts });
const fileOf = (content: string | Uint8Array) => join(scratch({ 'w.json': content }), 'w.json');

test.each([
  ['as written', good],
  [
    'indented, with a mark and Windows line ends',
    `\ufeff${JSON.stringify(data, undefined, 2).replaceAll('\n', '\r\n')}`,
  ],
  ['in UTF-16', Buffer.from(`\ufeff${good}`, 'utf16le')],
])('a file %s gives back every bit', async (_, content) => {
  expect(await readWeights(fileOf(content))).toEqual(shippedWeights());
});

test.each([
  [good.slice(0, 5000), 'it is not whole JSON'],
  ['', 'it is not whole JSON'],
  ['process.exit(3)', 'it is not whole JSON'],
  ['null', 'this is not a weights file'],
  ['{"format":1}', 'this is not a weights file'],
  [changed({ format: 2 }), 'in format 2, and this version reads up to 1. Update nimonspoli'],
  [changed({ format: '1' }), 'its format must be 1'],
  [changed({ games: -1 }), 'games must be a whole number'],
  [changed({ commands: [1] }), 'commands must be a list of texts'],
  [changed({ weights: data.weights.slice(1) }), 'it must list 3,456 weights'],
  [changed({ weights: data.weights.with(7, null) }), 'weights[7] must be a number from -100 to 100'],
  [changed({ weights: data.weights.with(9, 1e39) }), 'weights[9] must be a number'],
  [good + ' '.repeat(2 ** 20), 'too large: the limit is 1 MB'],
])('a bad file is refused by name: %#', async (content, cause) => {
  const path = fileOf(content);
  const { message } = await loadEntrant(kit, `champion:weights=${path}`).catch((error) => error);
  expect([message.startsWith(`${path}: `), message]).toEqual([true, expect.stringContaining(cause)]);
});

test('a tournament refuses a bad file before it plays or writes anything', async () => {
  const cwd = scratch({ 'w.json': good.slice(0, 100) });
  const { status, stderr } = await run(['tournament', '--agents', 'search:weights=w.json,greedy', '--out', 'run'], {
    cwd,
  });
  expect([status, existsSync(join(cwd, 'run'))]).toEqual([2, false]);
  expect(stderr).toMatch(/^error: .*w\.json: this is not a weights file, or it is damaged[^\n]*\n$/);
});

test.each(['champion', 'search'])('%s plays by the weights that it is given', async (name) => {
  const reasonOf = async (text: string) => {
    const agent = (await loadEntrant(kit, text)).create();
    return new Promise((resolve) => {
      agent.onReason = resolve;
      agent.decide(stopOn('JKT').view());
    });
  };
  const halved = fileOf(changed({ weights: data.weights.map((weight) => weight / 2) }));
  expect(await reasonOf(`${name}:weights=${fileOf(good)}`)).toBe(await reasonOf(name));
  expect(await reasonOf(`${name}:weights=${halved}`)).not.toBe(await reasonOf(name));
});
