import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Luck } from '../../../../src/engine/luck.js';
import { deckOf } from '../../../../src/engine/nimonspoli/cards.js';
import { rentOf } from '../../../../src/engine/nimonspoli/estate.js';
import { resumeMatch } from '../../../../src/engine/nimonspoli/game.js';
import { stateOf } from '../../../../src/engine/nimonspoli/match.js';
import { Rules } from '../../../../src/engine/nimonspoli/rules.js';
import { SETTINGS } from '../../../../src/engine/nimonspoli/settings.js';
import { defaultsOf } from '../../../../src/engine/parameters.js';
import { readBoard } from '../../../../src/games/nimonspoli/files/board-folder.js';
import {
  formatSave,
  nameProblem,
  parseSave,
  readSave,
  type Save,
} from '../../../../src/games/nimonspoli/files/saves/index.js';
import { decode } from '../../../../src/support/text-file.js';
import { EDITORS, edit, faultsOf, filesOf, ISLANDS, SAVES } from './support.js';

const standard = readBoard();
const { 'plain.txt': plain, 'loose.txt': loose } = filesOf(SAVES);
const parse = (content: string | Uint8Array, fallback = standard) =>
  parseSave(decode(Buffer.from(content)), 'game.txt', fallback);
const { save } = parse(plain);
const own: Save = {
  ...save,
  agents: ['search:name=a b', undefined],
  luck: { key: 7, drawn: [3, 0, 9] },
  unranked: true,
};
const resume = ({ setup, position }: Save) => resumeMatch(new Rules(setup), position, new Luck(1));

describe('the samples', () => {
  test('plain.txt: round 3, Ana to play with M740, BGR renting at M12', () => {
    const { position, names, listed, log } = save;
    expect([position.round, names, listed, position.current]).toEqual([3, ['Budi', 'Ana'], [1, 0], 1]);
    expect(position.players).toMatchObject([
      { cash: 910, tile: 10, jailTurn: 2, hand: [] },
      { cash: 740, tile: 6, jailTurn: 0, hand: [{ value: 5 }, { kind: 'discount', value: 30 }] },
    ]);
    expect(rentOf(stateOf(resume(save)), 6, 7)).toBe(12);
    expect(position.deck).toEqual(['shield', 'lasso']);
    expect([...position.deck, ...position.discards, 'move', 'discount'].sort()).toEqual(
      deckOf(defaultsOf(SETTINGS)).toSorted(),
    );
    expect(log).toEqual([{ round: 1, player: 'Ana', type: 'BELI', detail: 'Beli BOGOR (BGR) seharga M100' }]);
    expect([save.agents, save.luck]).toEqual([[undefined, undefined], undefined]);
  });

  test('loose.txt: 1 to play from the first DNU, and Citra jailed with a hotel', () => {
    const { save, warnings } = readSave(join(SAVES, 'loose.txt'), standard);
    expect([save.position.round, save.names, resume(save).actor]).toEqual([9, ['Citra', '2', '1'], 2]);
    expect(save.position.players).toMatchObject([
      { cash: 1480, jailTurn: 1, out: 0 },
      { out: 1 },
      { tile: 2, jailCards: 1, hand: [{ value: 75 }, { kind: 'shield', value: 0 }, { value: 27 }] },
    ]);
    expect(save.position.holdings).toMatchObject([
      { tile: 1, owner: 0, level: 5 },
      { tile: 3, owner: 0, level: 4, multiplier: 1, festivalTurns: 0 },
      { tile: 12, owner: 2, mortgaged: true },
    ]);
    expect(warnings).toEqual([expect.stringMatching(/line 4: "DNU" names 2 tiles/)]);
  });
});

describe('the same save, written another way', () => {
  test.each(Object.entries(EDITORS))('%s', (_, form) => {
    for (const text of [plain, loose]) {
      const { log, ...rest } = parse(form(text)).save;
      const tidy = log.map((entry) => ({ ...entry, detail: entry.detail.replaceAll('\u00a0', ' ') }));
      expect({ ...rest, log: tidy }).toEqual(parse(text).save);
    }
  });

  test.each(['CRLF', 'UTF-16', 'comments', 'indentation', 'no last newline'])('our own with %s', (name) => {
    expect(parse(EDITORS[name](formatSave(own))).save).toEqual(own);
  });

  test.each<[string | RegExp, string]>([
    ['3 15\n2\nAna', '3\n15 2 Ana'],
    ['ACTIVE\n2\n', 'ACTIVE 2 '],
    ['Budi Ana\nAna', 'Budi\nAna Ana'],
    ['MoveCard 5\n', 'MoveCard 5 '],
    ['DiscountCard 30 1', 'discountcard 30'],
    ['BGR street Ana OWNED', 'bgr STREET ana owned'],
    ['2\nShieldCard\nLassoCard', '2 ShieldCard 0 LassoCard'],
    [/2\n(BGR.*)\n.*/, '1\n$1'],
  ])('%s as %j', (from, to) => expect(parse(edit(plain, from, to))).toEqual({ save, warnings: [] }));

  test('a turn order may leave out the bankrupt', () => {
    expect(parse(edit(loose, 'Citra 2 1', 'Citra 1')).save.names).toEqual(['Citra', '1', '2']);
  });

  test.each<[string, string, RegExp]>([
    ['910 PEN', '910 PPJ', /line 7: .*put on the jail tile/],
    ['BANK BANK 1 0', 'BANK BANK 2 3', /line 13: .*festival has ended/],
    ['2\nShieldCard', '3\nFreedomCard\nShieldCard', /line 15: .*left out of the deck/],
  ])('%j as %j is mended, with a warning', (from, to, warning) => {
    expect(parse(edit(plain, from, to))).toEqual({ save, warnings: [expect.stringMatching(warning)] });
  });

  test('a # inside a line is text, and Bank is not BANK', () => {
    const { names, position, log } = parse(edit(edit(plain, /Ana/g, 'Bank'), 'Beli BOGOR', '#1')).save;
    expect([names[1], position.holdings.length, log[0].detail]).toEqual(['Bank', 1, '#1 (BGR) seharga M100']);
  });
});

describe('our own saves', () => {
  const text = formatSave(own);

  test("start with the assignment's format, with every property, and end with # lines", () => {
    const lines = text.trimEnd().split('\n');
    expect(lines.slice(0, 11)).toEqual([...plain.split('\n').slice(0, 10), '28']);
    expect(lines).toContain('BGR street Ana OWNED 2 3 0');
    expect(lines.slice(39, 45)).toEqual([...plain.split('\n').slice(13, 18), '#nimonspoli:version 2']);
    expect(parse(text.replace(/^#.*/gm, '')).save).toEqual(save);
  });

  test('keep their board, and tell apart what the format cannot', () => {
    const [budi, ana] = save.position.players;
    const players = [
      { ...budi, jailTurn: 4 },
      { ...ana, tile: 17 },
    ];
    const fine = { ...own, position: { ...save.position, players } };
    expect(formatSave(fine)).toMatch(/Ana 740 DNU ACTIVE[\s\S]*Budi 910 PEN JAILED_3/);
    expect(parse(formatSave(fine), readBoard(ISLANDS))).toEqual({ save: fine, warnings: [] });
  });

  test('may be edited by hand, and the edit wins', () => {
    const edited = edit(edit(edit(text, '740 BGR', '5000 JKT'), '3 15', '3 40'), 'JAILED_2', 'JAILED_4');
    const { position, setup } = parse(edited).save;
    expect(position.players).toMatchObject([{ jailTurn: 4 }, { cash: 5000, tile: 37 }]);
    expect(setup.settings.MAX_TURN).toBe(40);
  });

  test('keep a log entry on one line', () => {
    const log = [{ round: 1, player: 'SYSTEM', type: 'SIMPAN', detail: 'a\n#nimonspoli:version 9' }];
    expect(parse(formatSave({ ...own, log })).save.log[0].detail).toBe('a\\u000a#nimonspoli:version 9');
  });

  test.each<[string | RegExp, string, string, RegExp]>([
    ['version 2', 'version 3', 'newerVersion', /version 3/],
    [/#nimonspoli:discards[\s\S]*/, '', 'missing', /discards is missing/],
    [/"railroadRents.*/, '', 'badRow', /board is damaged/],
    ['[3,0,9]', '[3,0,1e15]', 'badRow', /luck.drawn\[2\]/],
  ])('with %s as %j are refused', (from, to, code, cause) => {
    expect(faultsOf(() => parse(edit(text, from, to)))).toMatchObject([{ code, cause: expect.stringMatching(cause) }]);
  });
});

describe('a save is refused, with the line and the cause', () => {
  const refusalOf = (text: string) => faultsOf(() => parse(text)).map(({ line, cause }) => `${line} ${cause}`);

  test.each<[string | RegExp, string, RegExp]>([
    [/[\s\S]*/, '', /^1 .*empty/],
    [/[\s\S]*/, '{"turn": 3}', /^1 not a save in the assignment's format/],
    ['15\n2', '15\n5', /^2 the number of players.*2 to 4/],
    ['15\n2', '15\n3', /^9 .*line 2 gives 3/],
    ['740', '7.40', /^3 the cash of "Ana"/],
    ['740', '-740', /^3 .*negative/],
    ['740', '9'.repeat(17), /^3 the cash/],
    ['740 BGR', '740 XXX', /^3 unknown tile "XXX"/],
    ['ACTIVE', 'ASLEEP', /^3 .*"ASLEEP"/],
    ['ACTIVE', 'BANKRUPT', /^3 the game is over/],
    ['Budi 910', 'Ana 910', /^7 two players are named "Ana"/],
    ['Budi 910', 'BANK 910', /^7 .*reserved/],
    ['MoveCard 5', 'MagicCard 5', /^5 unknown card "MagicCard"/],
    ['MoveCard 5', 'MoveCard\n5', /^5 .*needs its value/],
    ['Card 30', 'Card 101', /^6 .*0 to 100/],
    ['ACTIVE\n2', 'ACTIVE\n3', /^7 unknown card "Budi" \(line 4 gives 3/],
    ['JAILED_2\n0', `JAILED_2\n4${'\nLassoCard'.repeat(4)}`, /^7 "Budi" has 4 skill cards/],
    ['Budi Ana\n', 'Ana Ana\n', /^9 .*"Ana" twice/],
    ['Ana\nAna', 'Ana\nCici', /^10 unknown player "Cici"/],
    ['Ana\n2\nBGR', 'Ana\n3\nBGR', /^14 .*line 11 gives 3/],
    ['Ana\n2\nBGR', 'Ana\n1\nBGR', /^13 .*line 11 gives 1/],
    ['street Ana', 'street Cici', /^12 unknown owner "Cici"/],
    ['BGR street', 'BGR utility', /^12 BGR is a street/],
    ['Ana OWNED', 'Ana BANK', /^12 .*contradicts its owner/],
    ['BANK BANK', 'BANK OWNED', /^13 .*contradicts its owner/],
    ['OWNED 2', 'OWNED 3', /^12 .*1, 2, 4 or 8/],
    ['OWNED 2 3 0', 'MORTGAGED 2 3 1', /^12 BGR cannot have buildings/],
    ['BANK BANK 1 0 0', 'Ana OWNED 1 0 H', /^13 GBR cannot have buildings/],
    ['GBR railroad', 'BGR street', /^13 BGR is listed twice/],
    ['GBR railroad', 'GO street', /^13 GO is not a property/],
    ['2\nShieldCard', `30${'\nShieldCard'.repeat(29)}`, /^44 there are 32 skill cards/],
    ['1\n1 Ana', '2\n1 Ana', /^18 the file ends.*line 17 gives 2/],
    ['Beli', '\x01'.repeat(4_000_000), /^18 a line can have at most/],
    ['1\n1 Ana', '0\n1 Ana', /^18 .*end of the log.*line 17 gives 0/],
  ])('case %#, %s', (from, to, refusal) => {
    expect(refusalOf(edit(plain, from, to))).toEqual([expect.stringMatching(refusal)]);
  });

  test('a bankrupt player who is to play, or owns something', () => {
    expect(refusalOf(edit(loose, /Citra 2 1\s+1/, 'Citra 2 1\n2'))).toEqual([expect.stringMatching(/^13 .*bankrupt/)]);
    expect(refusalOf(edit(loose, 'utility 1', 'utility 2'))).toEqual([expect.stringMatching(/^17 .*bankrupt/)]);
  });
});

test.each([
  ['', 'empty'],
  ['Ana Maria', 'space'],
  ['Ana\u00a0', 'space'],
  ['\x1b[0m', 'control'],
  ['\ud83d', 'control'],
  ['#1', 'comment'],
  ['bank', 'reserved'],
  ['SYSTEM', 'reserved'],
  ['東京😀', undefined],
  ['7', undefined],
])('the name %j has the problem %s', (name, problem) => expect(nameProblem(name)).toBe(problem));
