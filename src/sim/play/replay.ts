import { BaseAgent } from '../../agents/base.js';
import { type Entrant, loadEntrant } from '../../agents/roster.js';
import { messageOf } from '../../support/errors.js';
import { type Fault, seatingOf, shapeOf } from '../plan/job.js';
import { agentToday } from '../store/agents.js';
import { readFaults, readRecording } from '../store/logs.js';
import type { Run } from '../store/manifest.js';
import { Heartbeat } from './heartbeat.js';
import type { Recording } from './recording.js';
import { type Listener, Referee } from './referee.js';
import { Results } from './results.js';
import { clearTable, setTable, type Table } from './table.js';
import { enter } from './verdict.js';

/**
 * Plays games of a stored run again, in this thread: from their recorded actions if there are any, and otherwise by
 * asking the agents again. A seat that forfeited does so at the same step.
 */
export class Replayer {
  /** How the agents differ from those that played the run. */
  readonly warnings: readonly string[];
  readonly #run: Run;
  readonly #table: Table;

  private constructor(run: Run, table: Table, warnings: string[]) {
    this.warnings = warnings;
    this.#run = run;
    this.#table = table;
  }

  /** With `only`, it needs just the agents of that game. */
  static async open(run: Run, only?: number): Promise<Replayer> {
    const { job, kit, manifest } = run;
    const bare = await setTable(kit, { ...job, agents: [] });
    const entrants: Entrant[] = [];
    const table = { ...bare, job, entrants };
    const warnings: string[] = [];
    try {
      for (const [at, stored] of job.agents.entries()) {
        const needed = !manifest.record && (only === undefined || seatingOf(job, only).includes(at));
        const today = needed ? agentToday(run, stored) : undefined;
        if (today?.change !== undefined) warnings.push(`${today.change}, so its games may go differently`);
        entrants.push(
          today ? await loadEntrant(kit, today.spec, { setup: job.setup, timeout: job.timeout }) : bare.standIn,
        );
      }
    } catch (error) {
      clearTable(table);
      (error as Error).message = `${messageOf(error)}\nA run made with --record can be replayed without its agents`;
      throw error;
    }
    return new Replayer(run, table, warnings);
  }

  /** Returns the one game's result. */
  async play(game: number, listener?: Listener): Promise<Results> {
    const { folder, manifest, job, kit } = this.#run;
    const forfeits: Fault[] = [];
    for await (const fault of readFaults(folder, game, game + 1)) forfeits.push(fault);
    const table = manifest.record ? this.#scripted(await readRecording(folder, game)) : this.#table;
    for (const entrant of table.entrants) await entrant.revive?.();

    const referee = new Referee(
      { table, heartbeat: new Heartbeat(), forfeits, scripted: manifest.record, listener },
      game,
    );
    const results = new Results(shapeOf(job, kit.game), 1);
    enter(results, 0, kit.game, await referee.play(), referee.faults);
    return results;
  }

  close(): void {
    clearTable(this.#table);
  }

  #scripted(recording: Recording): Table {
    const cursor = { next: 0 };
    const script = { name: 'the recording', parameters: {}, create: () => new Reader(recording, cursor), close() {} };
    return { ...this.#table, entrants: this.#table.entrants.map(() => script), standIn: script };
  }
}

/** Answers with a recording's next action, whichever seat is asked. */
class Reader extends BaseAgent {
  readonly #recording: Recording;
  readonly #cursor: { next: number };

  constructor(recording: Recording, cursor: { next: number }) {
    super();
    this.#recording = recording;
    this.#cursor = cursor;
  }

  decide(): unknown {
    const step = this.#cursor.next++;
    const reason = this.#recording.reasons[step];
    if (reason !== undefined) this.explain(reason);
    return this.#recording.actions[step];
  }
}

/** What to call each seat of a game: its player in the save, or its agent, numbered if that has other seats too. */
export function seatNames({ job, manifest }: Run, game: number): readonly string[] {
  const names = seatingOf(job, game).map((entrant) => job.agents[entrant].name);
  const shared = (name: string): boolean => names.indexOf(name) !== names.lastIndexOf(name);
  return manifest.seatNames ?? names.map((name, seat) => (shared(name) ? `${name}#${seat + 1}` : name));
}

export function sameResults(a: Results, b: Results): boolean {
  return a.numbers.length === b.numbers.length && a.numbers.every((number, at) => number === b.numbers[at]);
}
