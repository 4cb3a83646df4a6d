// Games in which `exec:` programs take part: they are restarted, told of results, and asked about several games at once.
import type { Batch } from '../plan/job.js';
import { Heartbeat, LOADING } from './heartbeat.js';
import type { Lineup } from './lineup.js';
import type { PlayedGame } from './referee.js';

export type Play = (lineup: Lineup, game: number, heartbeat: Heartbeat) => Promise<PlayedGame>;

/** Users' JavaScript may keep state in its module, so it never has games side by side. A program may ask for them. */
export function gamesAtOnce({ job, entrants }: Lineup): number {
  if (job.gameFile !== undefined) return 1;
  const most = job.agents.map(({ kind }, at) => (kind === 'builtIn' ? Infinity : entrants[at].program?.gamesAtOnce()));
  return Math.min(...most.map((games) => games ?? 1));
}

/** Plays one game under the watchdog, which sees from the heartbeat whom to blame for a hang. */
export async function playAlone(lineup: Lineup, game: number, heartbeat: Heartbeat, play: Play): Promise<PlayedGame> {
  await revive(lineup, heartbeat);
  return playAndTell(lineup, game, heartbeat, play);
}

/**
 * Plays a batch's games side by side, where that may be done, so that nobody waits for a round trip.
 * It gives none if a program fails, since only a game that is played alone shows which decision was at fault.
 */
export async function playTogether(
  lineup: Lineup,
  { first, count }: Batch,
  heartbeat: Heartbeat,
  play: Play,
): Promise<PlayedGame[]> {
  const { job, entrants } = lineup;
  const atOnce = Math.min(count, gamesAtOnce(lineup));
  if (atOnce < 2) return [];

  await revive(lineup, heartbeat);
  // One heartbeat cannot show many games, so the programs time their own answers.
  heartbeat.rest();
  const unwatched = new Heartbeat();
  const failed = (): boolean => entrants.some(({ program }) => program?.failed());
  const played: PlayedGame[] = [];
  let next = 0;
  async function playOn(): Promise<void> {
    while (next < count && !heartbeat.cancelled && !failed()) {
      const at = next++;
      played[at] = await playAndTell(lineup, first + at, unwatched, play, job.timeout);
    }
  }
  const errors: unknown[] = [];
  // They are awaited one by one, since `Promise.allSettled` would put its index in the stack of a fault.
  for (const ended of Array.from({ length: atOnce }, () => playOn().catch((error) => errors.push(error)))) await ended;
  if (failed()) return [];
  if (errors.length > 0) throw errors[0];
  return played;
}

async function revive({ entrants }: Lineup, heartbeat: Heartbeat): Promise<void> {
  heartbeat.beat(0, LOADING);
  for (const entrant of entrants) await entrant.revive?.();
}

async function playAndTell(
  lineup: Lineup,
  game: number,
  heartbeat: Heartbeat,
  play: Play,
  timeout?: number,
): Promise<PlayedGame> {
  const entries = lineup.entrants.map(({ program }) => program?.enter(timeout));
  const entrants = lineup.entrants.map((entrant, at) => ({
    ...entrant,
    create: entries[at]?.create ?? entrant.create,
  }));
  const played = await play({ ...lineup, entrants }, game, heartbeat);
  // A trial's games are not part of the run, so a program must not learn from them.
  if (lineup.job.trial === undefined) for (const entry of entries) await entry?.tell(played.outcome);
  return played;
}
