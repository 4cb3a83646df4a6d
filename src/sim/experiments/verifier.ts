// Keeps an experiment to one version of each agent and of its game, and finds those that are not repeatable. It compares
// the hashes of the files that can be known, and checks the rest in trials: a few games on agents that are loaded anew.
import { isDeepStrictEqual } from 'node:util';
import { addedAmong, changeAmong, changeIn, filesOf, withFiles } from '../../agents/external/versions.js';
import type { AgentSpec, FileHashes } from '../../agents/spec.js';
import { Failure, InputError } from '../../support/errors.js';
import { grouped, printable } from '../../support/text.js';
import { type Executor, unlessAborted } from '../executors/executor.js';
import {
  agentAt,
  blockOf,
  hasUsersCode,
  isSlow,
  type Job,
  type Played,
  type Playing,
  partsOf,
  seatingOf,
} from '../plan/job.js';
import { remember } from '../store/agents.js';
import type { Manifest, Run } from '../store/manifest.js';
import { storedGames } from '../store/stored-games.js';

/** A trial has one game for so many that each worker is to play, within these bounds. */
const TRIAL = { share: 25, min: 2, max: 24 };
/** A small change shows in few games. So an audit and a resume play more than a trial, if these times allow. */
const AUDIT = { games: 96, millis: 200 };
const RESUME = { games: 1000, millis: 3000 };
/** It is prime, so that every seating has its turn. */
const MOST_BETWEEN_SAMPLES = 251;

/** Games of a job as they went on agents that had just been loaded. */
interface Baseline {
  readonly job: Job;
  readonly games: readonly number[];
  readonly playings: readonly Playing[];
}

/** One verifier serves all the runs of an experiment. Each of its checks throws if it meets another version. */
export class Verifier {
  readonly #executor: Executor;
  readonly #warn: (text: string) => void;
  readonly #signal: AbortSignal;
  /** By `keyOf`: the files that were read or written only once the games had begun. */
  readonly #found = new Map<string, FileHashes>();
  readonly #tried = new Set<string>();
  readonly #unrepeatable = new Set<string>();
  /** These are kept for programs, whose files cannot all be known. */
  readonly #baselines: Baseline[] = [];
  #samples: Playing[] = [];
  /** The games of this run that have been played here. */
  #played = 0;
  #millisPerGame = Infinity;
  #runs = 0;

  constructor(executor: Executor, warn: (text: string) => void, signal = new AbortController().signal) {
    this.#executor = executor;
    this.#warn = warn;
    this.#signal = signal;
  }

  /** The names of those of the job's agents, or its game, that have been seen to play a game in two ways. */
  unrepeatableIn(job: Job): string[] {
    return partsOf(job).flatMap((spec) => (this.#unrepeatable.has(keyOf(spec)) ? spec.name : []));
  }

  /** What is known so far of a run that has `played` games, for its `run.json`. Its code is noted as this user's own. */
  findings(job: Job, { recordedFrom }: Manifest, played: number): Partial<Manifest> {
    const agents = job.agents.map((spec) => this.#versionOf(spec));
    const gameFile = job.gameFile && this.#versionOf(job.gameFile);
    for (const spec of partsOf({ agents, gameFile })) if (spec.kind !== 'builtIn') remember(spec);
    const unrepeatable = this.unrepeatableIn(job);
    if (unrepeatable.length === 0) return { agents, gameFile, repeatable: true };
    return { agents, gameFile, repeatable: false, unrepeatable, recordedFrom: recordedFrom ?? played };
  }

  /** Begins a run of so many games: it tries the code that it has not met, and returns the job to play. */
  async begin(job: Job, games: number): Promise<Job> {
    const change = this.#changeOnDisk(job);
    if (change !== undefined) throw changed(change);
    this.#runs++;
    this.#samples = [];
    this.#played = 0;
    if (!hasUsersCode(job)) return job;
    await this.#tryNewCode(job, this.#shareOf(games));
    const sampleEvery = Math.min(Math.ceil(games / AUDIT.games) | 1, MOST_BETWEEN_SAMPLES);
    return { ...job, ...this.#outputsOf(job), sampleEvery };
  }

  /** Checks a batch before it is kept, and returns whether it has learned of a file. */
  take(job: Job, { files, samples, count, millis }: Played): boolean {
    this.#millisPerGame = millis / count;
    this.#played += count;
    const learned = this.#takeFiles(job, files);
    for (const sample of samples) {
      // Thinning by half keeps games from the whole run, and most from its end.
      if (this.#samples.push(sample) > AUDIT.games) this.#samples = this.#samples.filter((_, at) => at % 2 === 0);
    }
    return learned;
  }

  /** Plays some of the run's games so far again, as `replay` would. */
  async audit(job: Job): Promise<void> {
    // Every batch was of the first version, so after an edit the games stand, but there is nothing to play them with.
    if (this.#samples.length === 0 || this.#changeOnDisk(job) !== undefined) return;
    // An early audit is small, or the audits of a slow agent would take as long as its run.
    const size = this.#shareOf(this.#played);
    for (const baseline of this.#baselines) await this.#checkBaseline(baseline, size);
    // A study may have hundreds of short runs, so they are audited ever more rarely.
    if (this.unrepeatableIn(job).length > 0 || !Number.isInteger(Math.log2(this.#runs))) return;
    const samples = this.#samples.slice(-Math.max(size, Math.floor(AUDIT.millis / this.#millisPerGame)));
    const { playings, added } = await this.#playAgain(
      job,
      samples.map(({ game }) => game),
    );
    if (added === undefined) this.#noteDivergences(job, samples, playings);
  }

  /** Checks a run that holds so many games before it is resumed: its first games and its last must go as they did. */
  async checkStored(run: Run, held: number): Promise<void> {
    const { job, manifest } = run;
    for (const spec of partsOf(job))
      if (manifest.unrepeatable?.includes(spec.name)) this.#unrepeatable.add(keyOf(spec));
    if (manifest.repeatable === false || this.#changeOnDisk(job) !== undefined) return;
    const few = Math.min(held, trialSize(held));
    await this.#checkEnds(run, held, few);
    const many = Math.floor(Math.min(held + 1, RESUME.games, RESUME.millis / this.#millisPerGame) / 2);
    if (many > few && this.unrepeatableIn(job).length === 0) await this.#checkEnds(run, held, many);
  }

  async #checkEnds(run: Run, held: number, half: number): Promise<void> {
    const { job, manifest, folder } = run;
    const results = new Map<number, number[]>();
    for (const first of [0, held - half]) {
      for await (const { game, result, faults } of storedGames(run, first, half)) {
        if (!faults.some(isSlow)) results.set(game, [...result.numbers]);
      }
    }
    const games = [...results.keys()];
    const { playings, added } = await this.#playAgain(job, games);
    // A run in format 1 has neither this finding nor a list of its files.
    if (added !== undefined && manifest.repeatable)
      throw new InputError(`cannot resume ${printable(folder)}: ${added}`);
    const other = playings.find(({ game, result }) => !isDeepStrictEqual(result, results.get(game)));
    if (other === undefined) return;
    // The run may have been killed before it found this out.
    this.#noteDivergences(job, playings, await this.#trial(job, games));
    if (this.unrepeatableIn(job).length > 0) return;
    const cause = `game ${grouped(other.game + 1)} no longer goes as it did, so ${usersIn(job, other.game)} has changed`;
    throw new InputError(printable(`cannot resume ${folder}: ${cause}, or something that it reads`));
  }

  /** Plays a few games in two trials, so that a variable of the module, the clock or a generator shows at once. */
  async #tryNewCode(job: Job, count: number): Promise<void> {
    const untried = partsOf(job).filter((spec) => spec.kind !== 'builtIn' && !this.#tried.has(keyOf(spec)));
    if (untried.length === 0) return;
    for (const spec of untried) this.#tried.add(keyOf(spec));
    const size = job.seatings.length;
    const games = Array.from({ length: Math.max(count, untried.length) }, (_, block) => {
      const entrant = job.agents.indexOf(untried[block % untried.length]);
      const first = job.seatings.findIndex((_, at) => seatingOf(job, block * size + at).includes(entrant));
      return block * size + Math.max(first, 0);
    });
    const playings = await this.#trial(job, games);
    // The second trial goes backwards, since a counter could come round to where it began.
    this.#noteDivergences(job, playings, await this.#trial(job, playings.map(({ game }) => game).reverse()));
    if (untried.some(({ kind }) => kind === 'exec')) this.#baselines.push({ job, games, playings });
  }

  /** A program that plays otherwise than it did, and does so twice alike, has been edited. */
  async #checkBaseline({ job, games: all, playings }: Baseline, size: number): Promise<void> {
    if (this.unrepeatableIn(job).length > 0 || playings.length < all.length) return;
    const games = all.slice(0, Math.max(size, job.agents.length));
    const now = await this.#trial(job, games);
    const [culprit] = divergences(job, playings, now);
    if (culprit === undefined) return;
    this.#noteDivergences(job, now, await this.#trial(job, games));
    if (this.unrepeatableIn(job).length > 0) return;
    throw changed(printable(`${culprit.name} plays otherwise than it did, so something that it reads has changed`));
  }

  async #trial(job: Job, games: readonly number[]): Promise<Playing[]> {
    const { playings, files } = await this.#play(job, games);
    this.#takeFiles(job, files);
    return playings;
  }

  /** A trial of games that the run has played. If they now need one more file, such as a newer checkpoint, it says so. */
  async #playAgain(job: Job, games: readonly number[]): Promise<{ playings: Playing[]; added?: string }> {
    const { playings, files } = await this.#play(job, games);
    const added = partsOf(job)
      .map((part, at) => addedAmong(this.#versionOf(part), files[at] ?? {}))
      .find((line) => line !== undefined);
    if (added === undefined) this.#takeFiles(job, files);
    return { playings, added };
  }

  /** Plays the games in this order, in one thread. One that times out is the last. */
  async #play(job: Job, games: readonly number[]): Promise<{ playings: Playing[]; files: Played['files'] }> {
    if (games.length === 0) return { playings: [], files: [] };
    const trial: Job = {
      ...job,
      ...this.#outputsOf(job),
      seatings: games.map((game) => seatingOf(job, game)),
      rotation: undefined,
      trial: games.map((game) => blockOf(job, game)),
      sampleEvery: 1,
      record: false,
      cells: undefined,
    };
    const batch = { first: 0, count: games.length };
    const { files, samples, count, millis } = await unlessAborted(
      this.#executor.play(trial, batch, this.#signal),
      this.#signal,
    );
    this.#millisPerGame = millis / count;
    return { playings: samples.map((playing) => ({ ...playing, game: games[playing.game] })), files };
  }

  #shareOf(games: number): number {
    return trialSize(games / Math.max(this.#executor.workers, 1));
  }

  #noteDivergences(job: Job, before: readonly Playing[], after: readonly Playing[]): void {
    for (const spec of divergences(job, before, after)) {
      if (this.#unrepeatable.has(keyOf(spec))) continue;
      this.#unrepeatable.add(keyOf(spec));
      this.#warn(
        printable(
          `${spec.name} is not repeatable: it played one game in two ways, so the seed does not fix these games`,
        ),
      );
    }
  }

  #takeFiles(job: Job, files: Played['files']): boolean {
    let learned = false;
    for (const [at, part] of partsOf(job).entries()) {
      const read = files[at];
      if (!read) continue;
      const spec = this.#versionOf(part);
      const known = filesOf(spec);
      const newFiles = Object.entries(read).filter(
        ([key, hash]) => !(key in known) || (hash === null && known[key] !== null),
      );
      // A file that is met only now may have been read on another machine, so it must be the same here.
      const change = changeAmong(spec, read) ?? changeIn(spec, Object.fromEntries(newFiles));
      if (change !== undefined) throw changed(change);
      if (newFiles.length === 0) continue;
      this.#found.set(keyOf(spec), { ...this.#found.get(keyOf(spec)), ...Object.fromEntries(newFiles) });
      learned = true;
    }
    return learned;
  }

  #versionOf(spec: AgentSpec): AgentSpec {
    const found = this.#found.get(keyOf(spec));
    return found === undefined ? spec : withFiles(spec, { ...filesOf(spec), ...found });
  }

  /** A program is told which of its files are its own output. A file agent's spec stays, so that no thread loads it again. */
  #outputsOf({ agents }: Job): Pick<Job, 'agents'> {
    return { agents: agents.map((spec) => (spec.kind === 'exec' ? this.#versionOf(spec) : spec)) };
  }

  #changeOnDisk(job: Job): string | undefined {
    return partsOf(job)
      .map((spec) => changeIn(this.#versionOf(spec)))
      .find((change) => change !== undefined);
  }
}

/** The same for all the entrants that one file or command gives, whatever their names and parameters. */
function keyOf({ kind, source }: AgentSpec): string {
  return `${kind} ${source}`;
}

function trialSize(games: number): number {
  return Math.max(TRIAL.min, Math.min(Math.ceil(games / TRIAL.share), TRIAL.max));
}

function changed(change: string): Failure {
  return new Failure(`${change} since the work began, and two versions are never mixed. Put it back, or start anew`);
}

/** For each game that went two ways, whoever first chose otherwise. If no user's agent did, the game itself differs. */
function divergences(job: Job, before: readonly Playing[], after: readonly Playing[]): AgentSpec[] {
  return after.flatMap(({ game, moves, result }) => {
    const earlier = before.find((playing) => playing.game === game);
    if (earlier === undefined || isDeepStrictEqual([earlier.moves, earlier.result], [moves, result])) return [];
    const step = moves.findIndex((move, at) => move !== earlier.moves[at]);
    const seats = [moves[step], earlier.moves[step]].map((move) => Number.parseInt(move, 10));
    const agent = seats[0] === seats[1] ? agentAt(job, game, seats[0]) : undefined;
    return (agent?.kind === 'builtIn' ? undefined : agent) ?? job.gameFile ?? [];
  });
}

function usersIn(job: Job, game: number): string {
  const parts = partsOf({ ...job, agents: seatingOf(job, game).map((entrant) => job.agents[entrant]) });
  return [...new Set(parts.flatMap(({ kind, name }) => (kind === 'builtIn' ? [] : name)))].join(' or ') || 'nimonspoli';
}
