import { scheduleOf, shapeOf } from '../../sim/plan/job.js';
import { BlockJoiner, Results } from '../../sim/play/results.js';
import { type Summary, Tally } from '../../sim/stats/tally.js';
import { GamesCsv } from '../../sim/store/games-csv.js';
import type { Run } from '../../sim/store/manifest.js';
import { InputError } from '../../support/errors.js';
import { grouped, plural, printable } from '../../support/text.js';

/** What `games.csv` says. All but `played` is about its whole blocks. */
export interface Games {
  readonly played: number;
  readonly summary: Summary;
  /** For each of the game's endings, how many games lasted each number of rounds. */
  readonly lengths: readonly ReadonlyMap<number, number>[];
  /** The results of the games that were asked for, as far as the run has them. */
  readonly kept: ReadonlyMap<number, Results>;
}

/** One pass, which keeps sums and only the `wanted` games. `onRead` hears how many have been read, and may throw. */
export async function readGames(run: Run, wanted: readonly number[], onRead: (games: number) => void): Promise<Games> {
  const { job, kit } = run;
  const csv = new GamesCsv(run);
  const tally = new Tally(scheduleOf(job), kit.game);
  const joiner = new BlockJoiner(shapeOf(job, kit.game), job.seatings.length);
  const lengths = kit.game.endings.map(() => new Map<number, number>());
  const keep = new Set(wanted);
  const kept = new Map<number, Results>();
  let game = 0;
  for await (const results of csv.all()) {
    for (const blocks of joiner.add(results)) {
      tally.add(blocks);
      for (let at = 0; at < blocks.count; at++, game++) {
        const counts = lengths[blocks.end(at)];
        counts.set(blocks.rounds(at), (counts.get(blocks.rounds(at)) ?? 0) + 1);
        if (keep.has(game)) kept.set(game, new Results(blocks.shape, blocks.slice(at, at + 1).numbers.slice()));
      }
    }
    onRead(csv.games);
  }
  checkCount(run, csv);
  return { played: csv.games, summary: tally.summary(), lengths, kept };
}

/** The checksum covers just the games that the run wrote, so it can vouch for no file with fewer or more. */
function checkCount({ manifest }: Run, { path, games }: GamesCsv): void {
  const written = manifest.written?.games ?? 0;
  const holds = `${printable(path)} holds ${plural(games, 'whole game')}`;
  if (games > manifest.games) throw new InputError(`${holds}, but the run has only ${grouped(manifest.games)}`);
  if (games >= written) return;
  throw new InputError(
    `${holds}, but the run wrote ${grouped(written)}. Its end has been cut off, as a spreadsheet does to a long file`,
  );
}
