import { expect, test } from 'vitest';
import { sweep, tournament } from '../../../src/index.js';
import { scratch } from '../../support/command.js';
import { ONE_THROW, SKILLED } from './agents.js';

test('each point is the tournament that its values would give', async () => {
  const common = { games: 60, seed: 'same', workers: 1 };
  const vary = { max_turn: [5, '8'], 'cautious.RESERVE': [0, 900] };
  const { keys, points, games } = await sweep({ ...common, vary, agents: ['cautious', 'greedy', 'greedy'] });
  expect([keys, games]).toEqual([['MAX_TURN', 'cautious.reserve'], 240]);
  expect(points.map(({ values }) => Object.values(values).join())).toEqual(['5,0', '5,900', '8,0', '8,900']);

  const agents = ['cautious:reserve=900:name=cautious', 'greedy', 'greedy'];
  const { standings, seats, meanRounds } = await tournament({ ...common, agents, set: { MAX_TURN: 8 } });
  expect(points[3]).toMatchObject({ standings, seats, meanRounds, firstSeat: { advantage: seats[0].winRate - 1 / 3 } });
  expect(points[3].standings[0].change?.winRate).toBeCloseTo(standings[0].winRate - 1 / 3, 12);
  expect(points[0].standings[0].change).toBeUndefined();
});

test('measures a change more finely than either rate, since the luck is shared', async () => {
  const vary = { [`${SKILLED}.skill`]: [0.5, 0.52] };
  const { points } = await sweep({ ...ONE_THROW, vary, agents: [`${SKILLED}:name=mine`, 'rock'], games: 2000 });
  const mine = points[1].standings.find(({ agent }) => agent === 'mine');
  const { low = NaN, high = NaN } = mine?.change ?? {};
  expect(points[1].values).toEqual({ 'mine.skill': 0.52 });
  expect(low).toBeGreaterThan(0);
  expect(low).toBeLessThan(0.02);
  expect(high).toBeGreaterThan(0.02);
  expect(high - low).toBeLessThan((Number(mine?.high) - Number(mine?.low)) / 2);
});

test('varies boards, tiles and rule options just as --config and --set would', async () => {
  const dear = scratch({ 'rules.txt': 'rentScale=3\nMAX_TURN=4\n' });
  const common = { agents: ['cautious', 'greedy'], games: 20, seed: 'same', workers: 1 };
  const vary = { config: ['config/default', dear], 'jkt.price': [500], rentscale: [2], winBy: ['WEALTH'] };
  const { points } = await sweep({ ...common, vary });
  const set = { 'JKT.price': 500, rentScale: 2, winBy: 'wealth' };
  const { standings } = await tournament({ ...common, config: dear, set });
  expect(points).toMatchObject([{ meanRounds: 15 }, { values: { config: dear, ...set }, meanRounds: 4, standings }]);
});

const upTo = (count: number) => [...Array(count).keys()];

test.each([
  [{ vary: {} }, 'needs something to vary'],
  [{ vary: { MAX_TURN: '5,6' } }, 'an array of values for each key'],
  [{ vary: { MAX_TURN: [] } }, '--vary MAX_TURN has no values'],
  [{ vary: { MAX_TRUN: [1] } }, 'Did you mean MAX_TURN?'],
  [{ vary: { 'cautious.reserv': [1] } }, 'Did you mean cautious.reserve?'],
  [{ vary: { 'cautious.reserve': [1, 5001] } }, '--vary cautious.reserve must be a whole number from 0 to 5,000'],
  [{ vary: { 'JKT.prise': [1] } }, 'Did you mean price?'],
  [{ vary: { confg: ['a'] } }, 'Did you mean config?'],
  [{ vary: { config: ['config/small', 'nowhere'] } }, 'nowhere'],
  [{ vary: { config: ['config/default', 'config/small'], 'JKT.price': [1] } }, '"JKT"'],
  [{ vary: { config: ['config/small'] }, config: 'config/large' }, 'config is both set and varied'],
  [{ vary: { MAX_TURN: [5, '5.0'] } }, '--vary MAX_TURN lists 5 twice'],
  [{ vary: { MAX_TURN: [5], max_turn: [6] } }, '--vary names MAX_TURN twice'],
  [{ vary: { MAX_TURN: [5] }, set: { max_turn: 6 } }, 'MAX_TURN is both set and varied'],
  [{ vary: { 'cautious.reserve': [5] }, agents: ['cautious:reserve=1', 'greedy'] }, 'is both set and varied'],
  [
    { vary: { 'cautious.reserve': [5] }, agents: ['cautious:name=a', 'cautious:name=b'] },
    'could mean a.reserve or b.reserve',
  ],
  [{ vary: { MAX_TURN: upTo(500), JAIL_FINE: upTo(400), PPH_FLAT: upTo(300) } }, '60,000,000 points (500 × 400 × 300)'],
  [{ vary: { MAX_TURN: upTo(3) }, games: 1e9 }, '3 points of 1,000,000,000 games make 3,000,000,000'],
])('refuses a bad grid: %#', async (options, message) => {
  await expect(sweep({ agents: ['cautious', 'greedy'], ...options })).rejects.toThrow(message);
});
