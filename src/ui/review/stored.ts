// The review of a run's game, which is played again in a thread like any other replay.
import type { Match } from '../../engine/game.js';
import { ReplayPool } from '../../sim/analysis/replays.js';
import type { Replays, ReplayThread } from '../../sim/analysis/tasks.js';
import type { Heartbeat } from '../../sim/play/heartbeat.js';
import { asJson } from '../../sim/play/recording.js';
import type { Listener } from '../../sim/play/referee.js';
import { obstacleTo } from '../../sim/play/replay.js';
import { WIN } from '../../sim/play/results.js';
import { planReplay } from '../../sim/store/agents.js';
import { type Named, openRun } from '../../sim/store/manifest.js';
import { GAME_NUMBER, requireGame, seatNames } from '../../sim/store/stored-games.js';
import { InputError } from '../../support/errors.js';
import { unknownName } from '../../support/nearest.js';
import { grouped, printable, shellWord } from '../../support/text.js';
import { readNumber } from '../../support/values.js';
import type { Front } from '../front.js';
import { LANGUAGES, type Language } from '../messages/language.js';
import type { Games } from '../results-folder.js';
import { type Review, Reviewer } from './reviewer.js';

export interface ReviewOptions extends Named {
  /** The language in which mistakes are described. The default is `en`. */
  readonly lang?: Language;
  readonly signal?: AbortSignal;
}

/** Judging a round takes about 30 ms, so this many take half a minute. */
const MOST_ROUNDS = 1000;

export async function reviewGame(games: Games, folder: string, game: number, options: ReviewOptions): Promise<Review> {
  const { lang = 'en', signal } = options;
  const number = readNumber(GAME_NUMBER, game, "the game's number");
  if (!LANGUAGES.includes(lang)) throw unknownName('language', lang, LANGUAGES);
  const run = await openRun(games.loadKit, folder, options);
  const instead = `To read the game: nimonspoli replay ${shellWord(folder)} ${number}`;
  if ((await games.loadFront(run.job.game))?.coach === undefined) {
    throw new InputError(`${printable(run.kit.game.name)} has no coach, so its games cannot be reviewed. ${instead}`);
  }
  const stored = await requireGame(run, number);
  const rounds = stored.result.rounds(0);
  if (rounds > MOST_ROUNDS) {
    throw new InputError(`it has ${grouped(rounds)} rounds, and a review at most ${grouped(MOST_ROUNDS)}. ${instead}`);
  }
  const plan = planReplay(run);
  const obstacle = obstacleTo(plan, stored);
  if (obstacle !== undefined) throw new InputError(obstacle);
  const pool = new ReplayPool<ReturnType<typeof reviewTasks>>(run, plan, 1);
  try {
    return await pool.run('review', [stored.game], { lang }, signal);
  } finally {
    await pool.close();
  }
}

export function reviewTasks(thread: ReplayThread<Front>) {
  return {
    async review(asked: Replays & { lang: Language }, heartbeat: Heartbeat): Promise<Review> {
      let finish!: () => Review;
      await thread.play(asked, heartbeat, async ({ game, result }, run, front) => {
        const names = seatNames(run, game);
        const reviewer = new Reviewer(await (front as Required<Front>).coach(), names);
        const wins = names.map((_, seat) => result.win(0, seat) / WIN);
        finish = () => reviewer.review(wins, asked.lang);
        return listenerFor(reviewer);
      });
      return finish();
    },
  };
}

function listenerFor(reviewer: Reviewer): Listener {
  let before: Match | undefined;
  let tried: unknown;
  return {
    decision(_, action) {
      // The action is the agent's own object, which it may change later.
      tried = JSON.parse(asJson(action));
    },
    position(match) {
      if (before !== undefined) reviewer.add(before, tried);
      before = match.copy();
    },
    fault: ({ seat }) => reviewer.forfeit(seat, (before as Match).outcome().rounds),
  };
}
