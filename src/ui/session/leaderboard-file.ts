import { z } from 'zod';
import { type Damage, DataFile, type DataFormat } from '../../support/data-folder.js';

/** A person or a COM's strategy, at one game. */
export interface Profile {
  readonly game: string;
  readonly name: string;
  readonly com: boolean;
  /** Seats played, so a strategy that takes two at one table has two. */
  readonly games: number;
  /** Each of k joint winners has 1/k. */
  readonly wins: number;
  readonly rating: number;
}

interface Profiles {
  readonly profiles: readonly Profile[];
}

const profile = z.object({
  game: z.string(),
  name: z.string(),
  com: z.boolean(),
  games: z.int().positive(),
  wins: z.number().nonnegative(),
  rating: z.number(),
});

const FORMAT: DataFormat<Profiles> = {
  name: 'leaderboard.json',
  version: 1,
  schema: z.object({ profiles: z.array(profile) }),
  empty: () => ({ profiles: [] }),
};

export function leaderboardFile(onDamage: (damage: Damage) => void, folder?: string): DataFile<Profiles> {
  return new DataFile(FORMAT, onDamage, folder);
}
