import { basename } from 'node:path';
import type { Findings } from '../../../../support/file-faults.js';
import type { Row } from './rows.js';

export interface Numbered {
  readonly row: Row;
  /** `undefined` where the number could not be read, which is a fault already. */
  readonly id: number | undefined;
}

/** Sorts rows by their numbers, which must run on from 0 or 1 with no gap and no clash. */
export function inOrder<Item extends Numbered>(items: readonly Item[], label: string, findings: Findings): Item[] {
  const sorted = items.toSorted((a, b) => (a.id ?? -1) - (b.id ?? -1));
  // A number that could not be read may be the very one that fills a gap.
  const allRead = items.every(({ id }) => id !== undefined);
  let previous: Item | undefined;
  for (const item of sorted) {
    const { id, row } = item;
    if (id === undefined) continue;
    const expected = (previous?.id ?? 0) + 1;
    if (id === previous?.id) {
      findings.fault(row, 'repeated', `${label} ${id} is used twice; the other is at ${otherPlace(previous.row)}`);
    } else if (id > expected && allRead) {
      const gap = id === expected + 1 ? expected : `${expected} to ${id - 1}`;
      findings.fault(row, 'missing', `there is a gap before ${label} ${id}: no row has ${label} ${gap}`);
    }
    previous = item;
  }
  return sorted;
}

export function otherPlace({ source, line }: Row): string {
  return `${basename(source)}, line ${line}`;
}
