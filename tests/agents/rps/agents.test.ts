import { describe, expect, test } from 'vitest';
import { RpsAgent } from '../../../src/agents/rps/agent.js';
import { kit } from '../../../src/agents/rps/kit.js';
import { Luck } from '../../../src/engine/luck.js';
import { HANDS, THROWS } from '../../../src/engine/rps/rules.js';
import { playOut } from '../../support/play-out.js';

const LETTERS = { s: 'scissors', p: 'paper', r: 'rock' };
const start = (throws, block = 0) => kit.game.prepare({ settings: { throws } })(2, Luck.ofBlock('agents', block));

/** The agent's throws, by their first letters, against a script. */
function answers(name, script, params) {
  const match = start(script.length);
  const agent = new kit.agents[name](params);
  for (const letter of script) {
    match.apply(THROWS[LETTERS[letter]]);
    match.apply(agent.decide(match.view(1)));
  }
  return Array.from(script, (_, at) => match.view(1).mine(at)[0]).join('');
}

test('there are seven agents', () => {
  expect(Object.keys(kit.agents)).toEqual(['random', 'rock', 'cycle', 'copy', 'frequency', 'markov', 'expert']);
});

test('random throws each hand about a third of the time', () => {
  const thrown = answers('random', 'r'.repeat(3000));
  for (const letter of 'spr') expect(Math.abs(thrown.split(letter).length - 1000)).toBeLessThan(100);
});

test('rock, cycle and copy keep to their habits', () => {
  expect(answers('rock', 'sprps')).toBe('rrrrr');
  expect(answers('cycle', 'rrrrrrr')).toBe('sprsprs');
  expect(answers('copy', 'ssprps').slice(1)).toBe('ssprp');
});

test('frequency beats the commonest hand', () => {
  expect(answers('frequency', 'rrrsssss')).toMatch(/^.ppppp[pr]r$/);
});

test('markov beats the hand that has followed the last one, or the last few', () => {
  expect(answers('markov', 'rsp'.repeat(4)).slice(4)).toBe('rsprsprs');
  expect(answers('markov', 'rrss'.repeat(4), { order: 2 }).slice(8)).toBe('pprrpprr');
});

describe('expert', () => {
  const margin = (rival, block) => {
    const seat = block % 2;
    const agents = [new kit.agents[rival]()].toSpliced(seat, 0, new kit.agents.expert());
    return playOut(start(1000, block), agents).seats[seat].score;
  };

  test.each(['rock', 'cycle', 'copy', 'frequency', 'markov'])('beats %s by far more than luck could', (rival) => {
    // A match of random throws has a margin of 0, give or take 26.
    for (let block = 0; block < 4; block++) expect(margin(rival, block)).toBeGreaterThan(130);
  });

  test('is level with random', () => {
    const margins = Array.from({ length: 16 }, (_, block) => margin('random', block));
    expect(Math.abs(margins.reduce((sum, each) => sum + each) / margins.length)).toBeLessThan(20);
  });

  test('follows an opponent who changes habit', () => {
    const thrown = answers('expert', 'r'.repeat(200) + 'sspr'.repeat(25));
    expect(thrown.slice(-40)).toBe('rrsp'.repeat(10));
  });
});

describe("a user's agent", () => {
  const answering = (answer) => Object.assign(new RpsAgent(), { choose: () => answer }).decide(start(1).view(0));

  test('may answer now or later', async () => {
    for (const hand of HANDS) expect(answering(hand)).toEqual({ type: 'throw', hand });
    expect(await answering(Promise.resolve('paper'))).toEqual(THROWS.paper);
  });

  test('is told what a wrong answer should have been', () => {
    expect(() => answering('Rock')).toThrow('choose() must return "scissors", "paper" or "rock", but returned "Rock"');
  });
});
