import * as z from 'zod';
import type { Level } from '../../../engine/sudoku/generator.js';
import { type Damage, DataFile, type DataFormat } from '../../../support/data-folder.js';

export interface HighScore {
  readonly name: string;
  readonly milliseconds: number;
}

/** For each level, the fastest first. */
export type HighScoreTable = Readonly<Record<Level, readonly HighScore[]>>;

const scores = z.array(z.object({ name: z.string(), milliseconds: z.int().nonnegative() }));

const FORMAT: DataFormat<HighScoreTable> = {
  name: 'sudoku-scores.json',
  version: 1,
  schema: z.object({ easy: scores, medium: scores, hard: scores }),
  empty: () => ({ easy: [], medium: [], hard: [] }),
};

/** How many scores of each level a front end shows. All are kept, so that every solved puzzle has a place. */
export const SCORES_SHOWN = 10;

export class HighScores {
  readonly #file: DataFile<HighScoreTable>;

  constructor(onDamage: (damage: Damage) => void, folder?: string) {
    this.#file = new DataFile(FORMAT, onDamage, folder);
  }

  read(): Promise<HighScoreTable> {
    return this.#file.read();
  }

  /** Returns the score's place in its level, from 1. Of equal times, the earlier stays ahead. */
  async add(level: Level, score: HighScore): Promise<number> {
    const table = await this.#file.update((before) => ({
      ...before,
      [level]: [...before[level], score].sort((a, b) => a.milliseconds - b.milliseconds),
    }));
    return table[level].indexOf(score) + 1;
  }
}
