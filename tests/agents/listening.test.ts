import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Agent } from '../../src/agents/nimonspoli/agent.js';
import { kit } from '../../src/agents/nimonspoli/kit.js';
import { loadEntrant } from '../../src/agents/roster.js';
import { Luck } from '../../src/engine/luck.js';
import { observerFor, SeatedAgent } from '../../src/sim/play/seated-agent.js';
import { run, scratch } from '../support/command.js';
import { readCsv, tournamentHere } from '../support/runs.js';
import { setupOf } from '../support/setup.js';

const entrantOf = (Class) => ({ name: 'it', listens: 'onEvent' in Class.prototype, create: () => new Class() });

/** Plays a game with the class in seat 1, and returns all that happened and the faults. */
function play(Class) {
  const [events, faults] = [[], []];
  const agents = [Agent, Class, Agent].map((each, seat) => new SeatedAgent(seat, entrantOf(each), entrantOf(Agent)));
  const observer = observerFor(kit.game, agents, (event) => events.push(event));
  const match = kit.game.prepare(setupOf({ set: { handLimit: 1 } }))(3, Luck.ofBlock('listen'), observer);
  while (match.actor !== -1) faults.push(agents[match.actor].move(match));
  return { events, faults: faults.filter(Boolean) };
}

test("a listener hears every event up to its decision, but not another seat's cards", () => {
  const heard = [];
  const { events } = play(
    class extends Agent {
      onEvent(event) {
        heard.push({ ...event });
        event.seat = 99;
      }
    },
  );
  const secret = ({ type, seat }) => ['drew', 'discarded'].includes(type) && seat !== 1;
  const expected = events.map((event) => (secret(event) ? { type: event.type, seat: event.seat } : event));
  expect(heard).toStrictEqual(expected.slice(0, heard.length));
  expect(heard.findLast(({ type }) => type === 'turn')).toMatchObject({ round: 15 });
  expect(new Set(heard.filter(secret).map(({ type }) => type)).size).toBe(2);
  expect(events).toEqual(play(Agent).events);
});

test('with no listener there is no observer', () => {
  expect(observerFor(kit.game, [new SeatedAgent(0, entrantOf(Agent), entrantOf(Agent))])).toBeUndefined();
});

test('an onEvent that throws, or that could never be called, is a fault', () => {
  class Throwing extends Agent {
    onEvent() {
      throw new Error('oops');
    }
  }
  class WithField extends Agent {
    onEvent = () => {};
  }
  expect(play(Throwing).faults).toMatchObject([{ kind: 'threw', message: 'oops' }]);
  expect(play(WithField).faults).toMatchObject([{ message: 'onEvent must be a method, not a field' }]);
});

const cwd = scratch({
  'listener.js': `const { Agent } = require('nimonspoli');
module.exports = class extends Agent {
  turns = 0;
  onEvent(event) { if (event.type === 'turn' && event.seat === 0) this.turns++; }
  decide(view) {
    if (this.turns !== view.round && view.isActive(0)) throw new Error('it missed a turn');
    return super.decide(view);
  }
}`,
});

test("a user's agent hears the events in a tournament and at the table", async () => {
  const { folder } = await tournamentHere(['--agents', './listener.js,greedy', '--games', 4], cwd);
  expect((await readCsv(folder)).map(({ fault }) => fault)).toEqual(Array(8).fill(''));
  const { stdout } = await run(['play', '--players', 'com:./listener.js,com:greedy', '--set', 'MAX_TURN=3'], { cwd });
  expect(stdout).toContain('Game over');
  expect(stdout).not.toContain('missed');
});

test('a game that does not say what is public refuses a listener', async () => {
  const closed = { ...kit, game: { ...kit.game, publicEvent: undefined } };
  await expect(loadEntrant(closed, join(cwd, 'listener.js'))).rejects.toThrow('has no publicEvent');
});
