// What a thread does for training: it plays some of a generation's games.
import { kit } from '../../../agents/nimonspoli/kit.js';
import { loadEntrant } from '../../../agents/roster.js';
import { Luck } from '../../../engine/luck.js';
import { startMatch } from '../../../engine/nimonspoli/game.js';
import { type NimonspoliSetup, Rules } from '../../../engine/nimonspoli/rules.js';
import { deriveKey, keyOfText, Stream } from '../../../engine/stream.js';
import { moved } from '../../../sim/executors/threads/thread.js';
import { packagePath } from '../../../support/package.js';
import { readBoard } from '../files/board-folder.js';
import { playEpisode } from './episode.js';
import { drawSeating, drawVariation, type Selves, type Variation } from './league.js';
import { Lessons } from './lessons.js';
import type { Player } from './line.js';

/** What stays the same through one training, and so through the life of its threads. */
export interface Course {
  readonly seed: string;
  readonly setup: NimonspoliSetup;
  readonly players: number;
  readonly varied: boolean;
  /** The text of the only opponent, where there is no league. */
  readonly against?: string;
}

interface Share extends Selves {
  readonly course: Course;
  /** The games' numbers run from the first up to, but not including, the last. */
  readonly from: number;
  readonly to: number;
}

export interface Played {
  readonly lessons: Float32Array;
  /** For each game on the given board against the yardstick: the learner's share of the win, less the luck of the dice. */
  readonly wins: readonly number[];
}

const rulesOf = new Map<Variation | undefined, Rules>();
let opponent: (() => Player) | undefined;

async function play({ course, from, to, ...selves }: Share): Promise<Played> {
  if (course.against !== undefined) opponent ??= (await loadEntrant(kit, course.against)).create as () => Player;
  const lessons = new Lessons();
  const wins: number[] = [];
  for (let game = from; game < to; game++) {
    // No tournament's seed can be this text, so training never meets the luck of a measurement.
    const key = deriveKey(keyOfText(`train\n${course.seed}`), game);
    const stream = new Stream(deriveKey(key, -1));
    const { variation, players = course.players } = (course.varied && drawVariation(stream)) || {};
    const seating = drawSeating(selves, players, stream, opponent);
    const match = startMatch(rulesFor(course, variation), players, new Luck(key));
    const win = playEpisode(match, seating, stream, lessons);
    lessons.close();
    if (variation === undefined && seating.isYardstick) wins.push(win);
  }
  return moved({ lessons: lessons.numbers, wins }, [lessons.numbers.buffer]);
}

function rulesFor({ setup }: Course, variation: Variation | undefined): Rules {
  const known = rulesOf.get(variation);
  const rules =
    known ?? new Rules(variation ? readBoard(packagePath('config', variation.board), variation.set) : setup);
  rulesOf.set(variation, rules);
  return rules;
}

export const trainingTasks = { play };
