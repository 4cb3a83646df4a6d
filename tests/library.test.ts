import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { GAME_NAMES, loadKit } from '../src/games/index.js';
import * as testing from '../src/games/nimonspoli/testing/index.js';
import * as library from '../src/index.js';
import { ROOT, scratch } from './support/command.js';
import { filesOf, tournament } from './support/runs.js';

function exportsOf(file) {
  const lists = readFileSync(join(ROOT, file), 'utf8').matchAll(/export (?:type )?\{([^}]*)\}/g);
  return [...lists].flatMap(([, names]) => names.match(/\w+(?=\s*(,|$))/g) ?? []).sort();
}

const words = (text) => text.trim().split(/\s+/).sort();

// Users' programs depend on these. A name may be added, with thought; none may be taken away.
test('the main entry exports these and no more', () => {
  const values = `Agent BaseAgent RpsAgent SudokuAgent UfscarAgent handThatBeats solveSudoku readBoard readEvents readDecisions review
    tournament compare sweep tune train ablate population createEnvironment createBatchEnvironment observe legalActions ACTION_NAMES OBSERVATION_NAMES
    Passive Greedy Cautious Expert Champion Search Random UfscarGreedy UfscarTrader UfscarSearch SudokuSingles SudokuSolver
    RpsRandom RpsRock RpsCycle RpsCopy RpsFrequency RpsMarkov RpsExpert`;
  const types = `Action View PublicEvent Kit Game Match Observer Outcome SeatView Setup Luck
    RpsHand RpsView SudokuEntry SudokuView UfscarAction UfscarOffer UfscarView
    ExportOptions Row Review ReviewOptions Environment EnvironmentOptions StepResult BatchEnvironment BatchOptions Encoding
    TournamentOptions TournamentResult CompareOptions Comparison SweepOptions Sweep TuneOptions Tuning TrainOptions Training
    AblateOptions Ablation PopulationOptions Population`;
  expect(Object.keys(library).sort()).toEqual(words(values));
  expect(exportsOf('src/index.ts')).toEqual(words(`${values} ${types}`));
});

test.each(GAME_NAMES)('each built-in agent of %s is exported, under the name that its kit gives it', async (game) => {
  const { agents, classes } = await loadKit(game);
  expect(library).toMatchObject(classes);
  expect(Object.values(classes)).toEqual(expect.arrayContaining(Object.values(agents)));
});

test('a file that extends a built-in agent plays as it does, but for the method that it overrides', async () => {
  const extending = (body) => `import { Expert } from 'nimonspoli';\nexport default class extends Expert { ${body} }`;
  const cwd = scratch({ 'same.js': extending(''), 'timid.js': extending('bid() {}') });
  const args = ['--agents', 'expert,./same.js,./timid.js', '--games', 60, '--workers', 1];
  const { standings } = await tournament(args, cwd);
  const wins = (name) => standings.find(({ agent }) => agent.includes(name)).wins;
  expect(wins('same')).toBe(wins('expert'));
  expect(wins('timid')).toBeLessThan(wins('expert'));
});

test('nimonspoli/testing exports these and no more', () => {
  const values = `arbitraryBoard arbitraryGame arbitraryPlay arbitrarySettings
    checkGame checkInvariants openMatch`;
  expect(Object.keys(testing).sort()).toEqual(words(values));
  expect(exportsOf('src/games/nimonspoli/testing/index.ts')).toEqual(
    words(`${values} Board Event Settings CheckOptions TestGame`),
  );
});

test('tournament() gives what the command gives, and reports its progress', async () => {
  const out = scratch();
  const done: number[] = [];
  const options = { agents: ['greedy', 'passive'], games: 200, seed: 1, set: { MAX_TURN: 5 }, workers: 1 };
  const result = await library.tournament({ ...options, out, onProgress: (progress) => done.push(progress.done) });
  const command = await tournament(['--agents', 'greedy,passive', '--games', 200, '--set', 'MAX_TURN=5']);
  expect(result.standings).toEqual(command.standings);
  expect(filesOf(out)).toEqual(filesOf(command.folder));
  expect(done).toEqual(done.toSorted((a, b) => a - b));
  expect([done[0], done.at(-1)]).toEqual([0, 200]);
});

test('tournament() stops when its signal is aborted, and refuses a bad option', async () => {
  const controller = new AbortController();
  const onProgress = ({ done }) => done > 0 && controller.abort(new Error('enough'));
  await expect(library.tournament({ games: 1e8, workers: 1, signal: controller.signal, onProgress })).rejects.toThrow(
    'enough',
  );
  await expect(library.tournament({ games: 0.5, workers: 1 })).rejects.toThrow('games must be a whole number');
});

test.each([
  [() => library.tournament({ settings: { MAX_TURN: 5 } }), 'option of tournament: "settings". Did you mean set?'],
  [() => library.tournament({ gmaes: 5 }), 'Did you mean games?'],
  [() => library.tournament({ fixedSeats: 'false' }), 'fixedSeats of tournament must be true or false'],
  [() => library.tournament({ agents: [library.Greedy, 'greedy'] }), "give each agent as a name or a file's path"],
  [() => library.compare({ a: 'greedy', b: 'passive', against: [5] }), "give each agent as a name or a file's path"],
  [() => library.tune({ agent: 'cautious', vary: [5] }), 'vary of tune must be an array of strings'],
  [() => library.tournament({ agents: 'greedy,passive' }), 'agents of tournament must be an array'],
  [() => library.tournament(['greedy']), 'tournament takes its options as an object'],
  [() => library.compare({ a: 'greedy', b: 'passive', opponents: ['greedy'] }), 'Did you mean against?'],
  [() => library.compare({ a: 'greedy', b: 'passive', against: 'greedy' }), 'against of compare must be an array'],
  [() => library.sweep({ vary: { MAX_TURN: [1] }, agent: ['greedy'] }), 'Did you mean agents?'],
  [() => library.tune({ agent: 'cautious', opponents: ['greedy'] }), 'Did you mean against?'],
  [() => library.ablate({ agent: 'cautious', wiht: 'greedy' }), 'Did you mean with?'],
  [() => library.population({ player: 2 }), 'Did you mean players?'],
  [() => library.createBatchEnvironment({ sise: 2 }), 'Did you mean size?'],
  [() => library.readEvents('run', { form: 2 }).next(), 'Did you mean from?'],
  [() => library.createEnvironment({ against: ['greedy'] }), 'Did you mean opponents?'],
  [() => library.readBoard({ config: 'config/small' }), "readBoard takes a folder's path"],
  [() => testing.arbitraryGame({ player: 2 }), 'Did you mean players?'],
  [() => testing.arbitraryPlay({ set: {} }), 'Did you mean settings?'],
  [() => testing.openMatch({ action: [] }), 'Did you mean actions?'],
  [() => testing.checkGame({}, { onstep() {} }), 'Did you mean onStep?'],
])('an option that would be ignored is refused: %#', async (call, message) => {
  await expect(async () => call()).rejects.toThrow(message);
});
