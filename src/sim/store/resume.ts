import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { InputError } from '../../support/errors.js';
import { printable } from '../../support/text.js';
import type { FaultBook } from '../play/faults.js';
import type { Tally } from '../stats/tally.js';
import { GamesCsv } from './games-csv.js';
import type { Run } from './manifest.js';
import { actionsOffset, faultsOffset, readFaults } from './stored-games.js';
import type { Kept } from './writer.js';

/** Reads what a run has played into its sums, and says how much of its files is whole. It writes nothing. */
export async function takeUp(
  run: Run,
  tally: Pick<Tally, 'add'>,
  book: FaultBook,
  signal?: AbortSignal,
): Promise<Kept | undefined> {
  const csv = new GamesCsv(run, true);
  if (!existsSync(csv.path) && run.manifest.written === undefined) return undefined;
  for await (const results of csv.all()) {
    signal?.throwIfAborted();
    tally.add(results);
  }
  const { games, hash, bytes } = csv;
  if (games === 0) return undefined;

  const same = (await hashOfStart(csv.path, bytes)) === hash.copy().digest('hex');

  for await (const fault of readFaults(run.folder, 0, games)) book.add(run.job, [fault]);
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
