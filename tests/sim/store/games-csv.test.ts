import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { loadKit } from '../../../src/games/index.js';
import { GamesCsv } from '../../../src/sim/store/games-csv.js';
import { openRun } from '../../../src/sim/store/manifest.js';
import { scratch } from '../../support/command.js';
import { tournamentHere } from '../../support/runs.js';

let folder: string;
beforeAll(async () => {
  ({ folder } = await tournamentHere(['--agents', 'greedy,cautious:name=Ré', '--games', 40, '--workers', 1]));
});

async function saved(change) {
  const copy = scratch();
  cpSync(folder, copy, { recursive: true });
  writeFileSync(join(copy, 'games.csv'), change(readFileSync(join(copy, 'games.csv'), 'utf8')));
  return new GamesCsv(await openRun(loadKit, copy));
}

async function numbersOf(csv) {
  const numbers: number[] = [];
  for await (const results of csv.all()) numbers.push(...results.numbers);
  return numbers;
}

const byRow = (change) => (text) => text.replace(/^.+$/gm, (line) => change(line.split(',')).join(','));

test.each([
  ['semicolons and no last line break', (text) => text.replaceAll(',', ';').trimEnd()],
  ['a line above the header', (text) => `sep=,\r\n${text}`],
  ['a title, tabs and decimal commas', (text) => `2024\n\n${text.replaceAll(',', '\t').replace(/\d+$/gm, '$&,0')}`],
  ['quotes and Windows line ends', (text) => text.replace(/[^,\n]+/g, '"$&"').replaceAll('\n', '\r\n')],
  ['a header in capitals', (text) => text.replace(/.+/, (header) => header.toUpperCase())],
  ['an empty last column', byRow((cells) => [...cells, ''])],
  ["R's row names and NA", byRow((cells) => ['"7, or so"', ...cells.map((cell) => cell || 'NA')])],
  ['decomposed accents', (text) => text.normalize('NFD')],
])('games.csv gives the same games with %s', async (_, change) => {
  const [clean, csv] = [await saved(String), await saved(change)];
  expect(await numbersOf(csv)).toEqual(await numbersOf(clean));
  expect(csv.games).toBe(40);
  expect((await csv.some(38, 2)).numbers).toEqual((await clean.some(38, 2)).numbers);
});

test.each([
  [/line 3: agent is .* another encoding/, (text) => Buffer.from(text, 'latin1')],
  [/line breaks of an old Macintosh/, (text) => text.replaceAll('\n', '\r')],
  [/line 4: agent is "Ro"/, (text) => `A title\n${text.replace('Ré', 'Ro')}`],
  [/line 1 should be game,block/, byRow((cells) => cells.slice(0, -1))],
  [/line 1 should be game,block/, byRow((cells) => cells.toReversed())],
  [/its 40 games are not those that the run wrote/, (text) => `${text.trimEnd()}7`],
])('games.csv is refused with %s', async (message, change) => {
  await expect(numbersOf(await saved(change))).rejects.toThrow(message);
});
