import { createHash, type Hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../support/errors.js';
import { printable } from '../../support/text.js';
import type { Played } from '../plan/job.js';
import type { FaultCounts } from '../play/faults.js';
import type { Results } from '../play/results.js';
import { headerOf } from '../play/rows.js';
import { tablesOf } from '../stats/tables.js';
import type { Summary } from '../stats/tally.js';
import { Appender, writeCsv } from './disk.js';
import { GamesCsv } from './games-csv.js';
import { firstRecorded, type Manifest, type Run, writeManifest } from './manifest.js';
import { ACTIONS_LOG, actionsOffset, FAULTS_LOG, faultsOffset, formatFault, readFaults } from './stored-games.js';

/** How much of a run's files is to be kept. */
export interface Kept {
  readonly games: number;
  /** The hash of the kept part of `games.csv`. */
  readonly hash: Hash;
  readonly bytes: { readonly games: number; readonly faults: number; readonly actions: number };
}

/** Writes a run folder. Whenever it is stopped, the files hold all that `--resume` needs. */
export class RunWriter {
  #run: Run;
  readonly #hash: Hash;
  readonly #rows: Appender;
  readonly #faults: Appender;
  readonly #keptActions: number | undefined;
  #actions: Appender | undefined;
  #games: number;

  constructor(run: Run, kept?: Kept) {
    const { folder, manifest, kit } = run;
    this.#run = run;
    this.#games = kept?.games ?? 0;
    this.#hash = kept?.hash ?? createHash('sha256');
    this.#keptActions = kept?.bytes.actions;
    this.amend({ ...manifest, written: kept && this.#written() });
    this.#rows = new Appender(join(folder, 'games.csv'), kept?.bytes.games);
    this.#faults = new Appender(join(folder, FAULTS_LOG), kept?.bytes.faults);
    if (kept === undefined) this.#appendRows(Buffer.from(headerOf(kit.game)));
  }

  get manifest(): Manifest {
    return this.#run.manifest;
  }

  /** Writes what the run has learned of its agents, ahead of the games that showed it. */
  amend(changes: Partial<Manifest>): void {
    const { folder } = this.#run;
    const manifest = { ...this.#run.manifest, ...changes };
    this.#run = { ...this.#run, manifest };
    writeManifest(folder, manifest);
    if (firstRecorded(manifest) < Infinity)
      this.#actions ??= new Appender(join(folder, ACTIONS_LOG), this.#keptActions);
  }

  /** The rows go last: a game counts as played once they are there. */
  append({ count, rows, faults, actions }: Played): void {
    this.#faults.append(faults.map((fault) => formatFault(this.#run.job, fault)).join(''));
    this.#actions?.append(actions);
    this.#appendRows(rows);
    this.#games += count;
  }

  /** Writes the tables. With `complete`, the run is to have no more games than it has now. */
  async finish(summary: Summary, complete = false): Promise<void> {
    const { folder, manifest } = this.#run;
    for (const file of [this.#rows, this.#faults, this.#actions]) file?.close();
    for (const [name, table] of Object.entries(tablesOf(summary))) await writeCsv(join(folder, name), table);
    writeManifest(folder, { ...manifest, games: complete ? this.#games : manifest.games, written: this.#written() });
  }

  #appendRows(rows: Uint8Array): void {
    this.#rows.append(rows);
    this.#hash.update(rows);
  }

  #written(): { games: number; sha256: string } {
    return { games: this.#games, sha256: this.#hash.copy().digest('hex') };
  }
}

/** Hands on a run's stored results and faults, and says how much of its files is whole. It writes nothing. */
export async function readKept(
  run: Run,
  onResults: (results: Results) => void,
  faultCounts: FaultCounts,
  signal?: AbortSignal,
): Promise<Kept | undefined> {
  const csv = new GamesCsv(run, true);
  if (!existsSync(csv.path) && run.manifest.written === undefined) return undefined;
  for await (const results of csv.all()) {
    signal?.throwIfAborted();
    onResults(results);
  }
  const { games, hash, bytes } = csv;
  if (games === 0) return undefined;

  const same = (await hashOfStart(csv.path, bytes)) === hash.copy().digest('hex');
  for await (const fault of readFaults(run, 0, games)) faultCounts.add(run.job, [fault]);
  const [faults, actions] = [await faultsOffset(run.folder, games), await actionsOffset(run.folder, games)];
  if (same) return { games, hash, bytes: { games: bytes, faults, actions } };
  throw new InputError(
    `${printable(csv.path)} has been saved again by a spreadsheet or an editor, so rows cannot be added to it. ` +
      'Put the original back, or run again with the same --seed and another --out',
  );
}

/** It reads into one buffer. A stream's buffers pile up to tens of megabytes before they are collected. */
async function hashOfStart(path: string, bytes: number): Promise<string> {
  const hash = createHash('sha256');
  const buffer = Buffer.alloc(2 ** 18);
  const file = await open(path);
  try {
    for (let left = bytes; left > 0; ) {
      const { bytesRead } = await file.read(buffer, 0, Math.min(left, buffer.length));
      if (bytesRead === 0) break;
      hash.update(buffer.subarray(0, bytesRead));
      left -= bytesRead;
    }
  } finally {
    await file.close();
  }
  return hash.digest('hex');
}
