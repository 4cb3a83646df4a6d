// The Python figures need the package installed for `python3`, or for the interpreter that PYTHON names.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Agent, createBatchEnvironment, readBoard } from 'nimonspoli';
import { openMatch } from 'nimonspoli/testing';
import { figure, race } from '../harness.js';

const SIZE = 256;
const perSecond = (count, seconds) => `${Math.round(count / seconds).toLocaleString('en')} a second`;

/** The actions of a seeded learner that plays any legal one. Played again from a list, they cost nothing to choose. */
function randomActions(batch, steps) {
  const width = batch.actionNames.length;
  let random = 1;
  let { masks } = batch.reset(1);
  return Array.from({ length: steps }, () => {
    const actions = Int32Array.from({ length: batch.size }, (_, row) => {
      const mask = masks.subarray(row * width, (row + 1) * width);
      const legal = [];
      for (let action = mask.indexOf(1); action >= 0; action = mask.indexOf(1, action + 1)) legal.push(action);
      random = (random * 48_271) % 2_147_483_647;
      return legal[random % legal.length];
    });
    masks = batch.step(actions).masks;
    return actions;
  });
}

function playAgain(batch, actions) {
  batch.reset(1);
  for (const step of actions) batch.step(step);
}

/** Four of the default agent, in this thread, with no referee. Each game is a fork, so the board is prepared once. */
function decide(board, decisions) {
  const agent = new Agent();
  const opening = openMatch({ board, settings: {}, players: 4, seed: '1' }).view(0);
  for (let seed = 0, left = decisions; left > 0; seed++) {
    const match = opening.fork(seed);
    for (; match.actor !== -1; left--) match.apply(agent.decide(match.view(match.actor)));
  }
}

async function selfPlay() {
  const { board } = await readBoard();
  const batch = await createBatchEnvironment({ size: SIZE, learners: 'all' });
  const actions = randomActions(batch, 1500);
  const [steps, decisions] = [actions.length * SIZE, 4_000_000];
  const time = await race({ steps: () => playAgain(batch, actions), engine: () => decide(board, decisions) });
  figure("A step of self-play, in the engine's own decisions", time.steps / steps / (time.engine / decisions), {
    most: 15,
    digits: 1,
    detail: `${perSecond(steps, time.steps)}; decisions ${perSecond(decisions, time.engine)}`,
  });

  const before = process.memoryUsage.rss();
  for (let round = 0; round < 10; round++) playAgain(batch, actions);
  figure(`Memory after ${(10 * steps).toLocaleString('en')} more steps`, process.memoryUsage.rss() / before, {
    unit: ' times',
    most: 1.1,
  });
}

async function twoCores(size) {
  const [one, two] = await Promise.all([1, 2].map((workers) => createBatchEnvironment({ size, workers })));
  const actions = randomActions(one, 256_000 / size);
  const time = await race({ one: () => playAgain(one, actions), two: () => playAgain(two, actions) }, 4);
  two.close();
  figure(`Two workers against one, ${size} rows against three greedy`, time.one / time.two, {
    least: 1.5,
    unit: ' times',
    detail: `one plays ${perSecond(actions.length * size, time.one)}`,
  });
}

/** `expert` advises a learner that obeys, so it is held to the numbered actions. */
async function heldExpert() {
  const batch = await createBatchEnvironment({ size: SIZE, adviser: 'expert', opponents: Array(3).fill('expert') });
  // Each row counts the same number of games, or short games would count for more.
  const left = Array(SIZE).fill(40);
  const games = SIZE * left[0];
  let wins = 0;
  for (let buffers = batch.reset('bench'); left.some((count) => count > 0); ) {
    buffers = batch.step(buffers.advice);
    for (let row = 0; row < SIZE; row++) if (buffers.terminated[row] && left[row]-- > 0) wins += buffers.rewards[row];
  }
  const margin = 196 * Math.sqrt(((wins / games) * (1 - wins / games)) / games);
  figure('expert, held to the numbered actions, against three that are not', (100 * wins) / games, {
    least: 23,
    unit: '%',
    digits: 1,
    detail: `${games} games, ±${margin.toFixed(1)}`,
  });
}

function fromPython() {
  const script = fileURLToPath(new URL('../vector-steps.py', import.meta.url));
  const { status, stdout } = spawnSync(process.env.PYTHON ?? 'python3', [script], {
    encoding: 'utf8',
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (status !== 0) {
    console.log('The Python figures are left out. They need: pip install ./python');
    return;
  }
  const { cartPole, oneCore, twoCores } = JSON.parse(stdout);
  figure('make_vec on one core, against CartPole-v1', oneCore / cartPole, {
    least: 2.5,
    unit: ' times',
    detail: `${perSecond(oneCore, 1)}; CartPole ${perSecond(cartPole, 1)}`,
  });
  figure('make_vec with two workers on two cores, against one', twoCores / oneCore, { least: 1.5, unit: ' times' });
}

export default async function suite() {
  await selfPlay();
  await twoCores(SIZE);
  await twoCores(4 * SIZE);
  await heldExpert();
  fromPython();
}
