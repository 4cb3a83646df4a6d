import { describe, expect, test } from 'vitest';
import { SudokuAgent } from '../../../src/agents/sudoku/agent.js';
import { kit } from '../../../src/agents/sudoku/kit.js';
import { Luck } from '../../../src/engine/luck.js';
import { startMatch } from '../../../src/engine/sudoku/game.js';
import { gridOf } from '../../../src/engine/sudoku/grid.js';
import { playOut } from '../../support/play-out.js';

const start = (level, block) => kit.game.prepare({ settings: { level, moves: 200 } })(1, Luck.ofBlock('agents', block));
const at = (text) => startMatch(gridOf(text), 200, new Luck(1));
const outcomes = (name, level) =>
  Array.from({ length: 10 }, (_, block) => playOut(start(level, block), [new kit.agents[name]()]));

test('there are three agents', () => {
  expect(Object.keys(kit.agents)).toEqual(['random', 'singles', 'solver']);
});

test.each([
  ['easy', 45],
  ['medium', 63],
  ['hard', 72],
])('solver fills each %s puzzle with no wasted entry', (level, blanks) => {
  for (const outcome of outcomes('solver', level)) expect(outcome).toMatchObject({ end: 'solved', rounds: blanks });
});

test('random plays to the limit, where singles solves', () => {
  expect(outcomes('random', 'easy').filter(({ end }) => end === 'limit')).toHaveLength(10);
  expect(outcomes('singles', 'easy').filter(({ end }) => end === 'solved')).toHaveLength(10);
});

describe('singles', () => {
  const first = (text) => new kit.agents.singles().decide(at(text).view(0));

  test('enters a naked single', () => {
    expect(first('1234.6789')).toEqual({ type: 'enter', cell: 4, digit: 5 });
  });

  test('enters a hidden single', () => {
    const rows = ['.........', '...7.....', '......7..', '.7.......', '.........', '.........', '..7......'];
    expect(first(rows.join(''))).toEqual({ type: 'enter', cell: 0, digit: 7 });
  });

  test('then guesses, where the fewest digits fit', () => {
    expect(first('1234567..')).toMatchObject({ cell: 7, digit: expect.toBeOneOf([8, 9]) });
  });

  test('backs out of a dead end, and may still solve', () => {
    const solved = outcomes('singles', 'medium').filter(({ end }) => end === 'solved');
    expect(solved.some(({ rounds }) => rounds > 63)).toBe(true);
  });
});

describe("a user's agent", () => {
  test('may answer later, and plays as singles does', async () => {
    class Slow extends SudokuAgent {
      async deduce(view) {
        return super.deduce(view);
      }
      async guess(view) {
        return super.guess(view);
      }
    }
    const [match, agent, quick] = [start('medium', 0), new Slow(), start('medium', 0)];
    while (match.actor === 0) expect(match.apply(await agent.decide(match.view(0)))).toBeUndefined();
    playOut(quick, [new kit.agents.singles()]);
    expect(match.view(0).toJSON()).toEqual(quick.view(0).toJSON());
  });

  test('whose deductions are wrong still plays legally to the end', () => {
    const agent = Object.assign(new SudokuAgent(), { deduce: (view) => ({ cell: view.blanks()[0], digit: 1 }) });
    expect(playOut(start('easy', 0), [agent]).end).toBe('limit');
  });

  test('is told what a wrong answer should have been', () => {
    const agent = Object.assign(new SudokuAgent(), { guess: () => 5 });
    expect(() => agent.decide(at('').view(0))).toThrow('guess() must return { cell, digit }');
  });
});
