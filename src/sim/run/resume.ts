import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { InputError } from '../../support/errors.js';
import { printable } from '../../support/text.js';
import type { FaultBook } from '../faults.js';
import type { Tally } from '../stats/tally.js';
import { GamesCsv } from './games-csv.js';
import { actionsOffset, faultsOffset, readFaults } from './logs.js';
import type { Run } from './manifest.js';
import type { Kept } from './writer.js';

/** Reads what a run has played into its sums, and says how much of its files is whole. It writes nothing. */
export async function takeUp(run: Run, tally: Tally, book: FaultBook, signal?: AbortSignal): Promise<Kept | undefined> {
  const csv = new GamesCsv(run, true);
  if (!existsSync(csv.path) && run.manifest.written === undefined) return undefined;
  for await (const results of csv.all()) {
    signal?.throwIfAborted();
    tally.add(results);
  }
  const { games, hash, bytes } = csv;
  if (games === 0) return undefined;

  const onDisk = createHash('sha256');
  await pipeline(createReadStream(csv.path, { end: bytes - 1 }), onDisk);
  const same = onDisk.digest('hex') === hash.copy().digest('hex');

  for await (const fault of readFaults(run.folder, 0, games)) book.add(run.job, [fault]);
  const [faults, actions] = [await faultsOffset(run.folder, games), await actionsOffset(run.folder, games)];
  if (same) return { games, hash, bytes: { games: bytes, faults, actions } };
  throw new InputError(
    `${printable(csv.path)} has been saved again by a spreadsheet or an editor, so rows cannot be added to it. ` +
      'Put the original back, or run again with the same --seed and another --out',
  );
}
