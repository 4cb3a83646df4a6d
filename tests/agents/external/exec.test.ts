import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { encodingOf } from '../../../src/agents/encoding.js';
import { parseReply, parseWant } from '../../../src/agents/external/protocol.js';
import { parseAgent } from '../../../src/agents/spec.js';
import { loadKit } from '../../../src/games/index.js';
import { shapeOf } from '../../../src/sim/plan/job.js';
import { playBatch } from '../../../src/sim/play/batch.js';
import { Heartbeat } from '../../../src/sim/play/heartbeat.js';
import { closeLineup, loadLineup } from '../../../src/sim/play/lineup.js';
import { Results, WIN } from '../../../src/sim/play/results.js';
import { ROOT, scratch } from '../../support/command.js';
import { setupOf } from '../../support/setup.js';

/** It asks for what its first argument says, logs each message, and runs its second argument before each answer. */
const PROGRAM = `import json, os, sys, time
log = open(sys.argv[3], "a", buffering=1)
for line in sys.stdin:
    log.write(line)
    m = json.loads(line)
    answer = {"want": json.loads(sys.argv[1])} if m["type"] == "hello" else {}
    if m["type"] == "decide":
        answer = {"choice": int(m["random"] * len(m["candidates"]))}
    if m["type"] != "hello":
        exec(sys.argv[2])
    print(json.dumps(answer), flush=True)
`;
const folder = scratch({ 'bot.py': PROGRAM });
const GAMES = 6;

/** A batch in this thread, of a command against a rival. */
async function playCommand(command: string, { rival = 'random', timeout = 60_000, trial = undefined } = {}) {
  const kit = await loadKit();
  const job = {
    game: 'nimonspoli',
    seed: 'exec',
    setup: setupOf({ set: { MAX_TURN: 4 } }),
    agents: [parseAgent(`exec:${command}`), parseAgent(rival)],
    seatings: [
      [0, 1],
      [1, 0],
    ],
    timeout,
    record: true,
    trial,
  };
  const lineup = await loadLineup(kit, job);
  const played = await playBatch(lineup, { first: 0, count: GAMES }, [], new Heartbeat()).finally(() =>
    closeLineup(lineup),
  );
  return { ...played, results: new Results(shapeOf(job, kit.game), played.numbers) };
}

async function play(want: object, code = 'pass', options = {}) {
  const log = join(scratch(), 'log');
  const played = await playCommand(`python3 ${folder}/bot.py '${JSON.stringify(want)}' '${code}' ${log}`, options);
  const messages = readFileSync(log, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  const of = (type: string) => messages.filter((message) => message.type === type);
  return { ...played, hellos: of('hello'), decisions: of('decide'), told: of('result') };
}

const isInTurn = ({ decisions }) => decisions.every(({ episode }, at) => episode >= (decisions[at - 1]?.episode ?? 0));
/** Outside the built package, a fault's stack has our own frames. */
const gamesOf = ({ actions, numbers, faults }) => [actions, numbers, faults.map(({ stack, ...fault }) => fault)];

test('a program that asks for nothing has one game at a time, and one that asks for several has the same games', async () => {
  const [plain, asking] = [await play({}), await play({ games: 4, view: ['round'] })];
  expect([isInTurn(plain), plain.atOnce, plain.told]).toEqual([true, 1, []]);
  expect(plain.decisions[0]).toMatchObject({ first: true, view: { holdings: expect.any(Array) } });
  expect(plain.decisions[0]).not.toHaveProperty('mask');

  expect([isInTurn(asking), asking.atOnce]).toEqual([false, 4]);
  expect(asking.decisions[0].view).toEqual({ round: 1 });
  expect(asking.decisions.filter(({ first }) => first).map(({ episode }) => episode)).toEqual([1, 2, 3, 4, 5, 6]);
  expect(gamesOf(asking)).toEqual(gamesOf(plain));
});

test('the example plays the same games as it would if it asked for nothing', async () => {
  const source = readFileSync(join(ROOT, 'examples/agents/bot.py'), 'utf8');
  const both = scratch({ 'asking.py': source, 'plain.py': source.replace('{"want": WANT}', '{}') });
  const [asking, plain] = [
    await playCommand(`python3 ${both}/asking.py`),
    await playCommand(`python3 ${both}/plain.py`),
  ];
  expect([asking.atOnce, plain.atOnce, asking.faults]).toEqual([32, 1, []]);
  expect(gamesOf(asking)).toEqual(gamesOf(plain));
});

test('games go on together only if every program has asked', async () => {
  const rival = `exec:python3 ${folder}/bot.py {} pass ${join(scratch(), 'log')}`;
  expect(isInTurn(await play({ games: 4 }, 'pass', { rival }))).toBe(true);
});

test.each([
  ['exit', 'os._exit(3)'],
  ['illegal', 'answer = {"choice": 99}'],
])('a fault (%s) among several games costs only the games that it would cost singly', async (kind, slip) => {
  const code = `if m["random"] < 0.02: ${slip}`;
  const [singly, together] = [await play({}, code), await play({ games: GAMES }, code)];
  expect(singly.faults.length).toBeGreaterThan(0);
  expect(singly.faults.length).toBeLessThan(GAMES);
  expect(singly.faults[0].kind).toBe(kind);
  expect(gamesOf(together)).toEqual(gamesOf(singly));
});

test('a program that hangs among several games is started again, for one game at a time', async () => {
  const mark = join(scratch(), 'hung');
  const code = `if not os.path.exists("${mark}"): open("${mark}", "w").close(); time.sleep(200)`;
  // The limit is for games that go on together, so no healthy answer has to beat it.
  const { hellos, faults, count } = await play({ games: 4 }, code, { timeout: 1000 });
  expect([hellos.length, faults, count]).toEqual([2, [], GAMES]);
});

test('each episode ends with its result, a forfeit too', async () => {
  const code = 'if m["type"] == "decide" and m["episode"] == 2: answer = {"choice": 99}';
  const { told, results } = await play({ results: true }, code);
  expect(told).toMatchObject(
    Array.from({ length: GAMES }, (_, game) => ({
      episode: game + 1,
      seat: game % 2,
      win: results.win(game, game % 2) / WIN,
      rank: results.rank(game, game % 2),
      rounds: 4,
      end: 'limit',
      measures: { cash: results.measure(game, game % 2, 0) },
    })),
  );
  expect(told[1]).toMatchObject({ win: 0, rank: 2 });
  expect((await play({ results: true }, 'pass', { trial: [0, 1, 2, 3, 4, 5] })).told).toEqual([]);
});

test('a program that fails on a result stops the run, with the cause', async () => {
  await expect(play({ results: true, games: 4 }, 'if m["type"] == "result": os._exit(3)')).rejects.toThrow(
    /failed on the result of a game: it exited with status 3/,
  );
});

test('with the encoding, a program plays by action numbers', async () => {
  const { observationNames, actionNames } = encodingOf(await loadKit());
  const { decisions, faults, actions } = await play({ encoding: true }, 'answer = {"number": m["mask"].index(1)}');
  const [{ observation, mask }] = decisions;
  expect([faults, observation.length, mask.length]).toEqual([[], observationNames.length, actionNames.length]);
  expect(observation.some((value) => value > 0)).toBe(true);
  expect(actionNames[mask.indexOf(1)]).toBe('roll');
  expect(JSON.parse(actions.split('\n')[0]).actions).toContainEqual({ type: 'roll' });
});

test.each([
  ['{"number": 1}', [1, 0], /which the mask forbids/],
  ['{"number": 0.5}', [1, 0], /which the mask forbids/],
  ['{"number": 0, "choice": 0}', [1, 0], /must have one of "number", "choice" or "action"/],
  ['{"number": 0}', undefined, /must have either "choice" or "action"/],
])('the answer %s to the mask %j is refused', (line, mask, message) => {
  expect(() => parseReply(line, { candidates: ['a'], mask })).toThrow(message);
});

test.each([
  ['{"result": true}', /unknown option of "want": "result". Did you mean results\?/],
  ['{"games": 0}', /games of "want" must be a whole number from 1 to 1,024/],
  ['{"view": "round"}', /view of "want" must be an array/],
  ['["games"]', /as an object/],
])('the want %s is refused', (want, message) => {
  expect(() => parseWant(`{"want": ${want}}`)).toThrow(message);
});
