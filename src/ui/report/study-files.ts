import { join } from 'node:path';
import type { StudyResult } from '../../sim/experiments/design.js';
import type { Sweep } from '../../sim/experiments/sweep.js';
import { writeResult } from '../../sim/store/disk.js';
import type { StudyKind } from '../../sim/store/study.js';

export async function writePictures(kind: StudyKind, result: StudyResult): Promise<void> {
  if (kind !== 'sweep' || result.folder === undefined || (result as Sweep).points.length === 0) return;
  const { drawSweep } = await import('./sweep-plot.js');
  writeResult(join(result.folder, 'sweep.svg'), drawSweep(result as Sweep));
}
