// Episodes as version 0.1 numbered them. tests/fixtures/released/episodes.json holds what its build printed for
//   node tests/released/episodes.js PATH/dist/index.js
import { createHash } from 'node:crypto';
import { fileURLToPath, pathToFileURL } from 'node:url';

const [OBSERVATIONS, ACTIONS] = [682, 504];
const TASKS = [
  {},
  { opponents: ['cautious'], set: { SALDO_AWAL: 20_000, MAX_TURN: 80 } },
  { opponents: ['expert', 'random'], seat: 1, set: { SALDO_AWAL: 300, MAX_TURN: 40, jailFreeCard: true } },
];

/** Hashes of the names, and of every observation and mask that a seeded random learner meets. */
export async function traceOf({ createEnvironment, ACTION_NAMES, OBSERVATION_NAMES }) {
  const names = [...OBSERVATION_NAMES.slice(0, OBSERVATIONS), ...ACTION_NAMES.slice(0, ACTIONS)];
  const played = new Set();
  const hashes = [];
  let random = 1;
  for (const task of TASKS) {
    const environment = await createEnvironment(task);
    const hash = createHash('sha256');
    for (let seed = 0; seed < 8; seed++) {
      for (let result = environment.reset(seed); result.info.outcome === undefined; ) {
        const mask = result.info.actionMask.slice(0, ACTIONS);
        hash.update(result.observation.slice(0, OBSERVATIONS)).update(mask);
        // It mortgages seldom, or it would never build.
        const legal = [...mask.keys()].filter((action) => mask[action] === 1);
        const keen = legal.filter((action) => random % 8 === 0 || !ACTION_NAMES[action].startsWith('mortgage'));
        const choices = keen.length > 0 ? keen : legal;
        random = (random * 48_271) % 2_147_483_647;
        const action = choices[random % choices.length];
        played.add(ACTION_NAMES[action].replace(/:\d+/, ''));
        result = environment.step(action);
        hash.update(String(result.reward));
      }
    }
    hashes.push(hash.digest('hex'));
  }
  return { names: createHash('sha256').update(names.join()).digest('hex'), played: [...played].sort(), hashes };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  console.log(JSON.stringify(await traceOf(await import(pathToFileURL(process.argv[2]))), undefined, 2));
}
