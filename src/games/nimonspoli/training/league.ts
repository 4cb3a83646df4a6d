// Who the learner meets, and on which board. Both depend only on the seed and the game's number.
import { Greedy, Passive } from '../../../agents/nimonspoli/baselines.js';
import { Cautious } from '../../../agents/nimonspoli/cautious.js';
import { ASSUMED_HANDICAP, PlanningAgent } from '../../../agents/nimonspoli/champion/champion.js';
import { Evaluator, HANDICAPS } from '../../../agents/nimonspoli/champion/evaluator.js';
import { Expert } from '../../../agents/nimonspoli/expert/expert.js';
import { DEFAULTS } from '../../../agents/nimonspoli/expert/parameters.js';
import type { Values } from '../../../engine/parameters.js';
import type { Stream } from '../../../engine/stream.js';
import { type Seating, TRAINING_EFFORT } from './episode.js';
import type { Player } from './line.js';

type Rival = 'expert' | 'self' | 'past' | 'greedy' | 'cautious' | 'passive';

/** Each rival's seat is drawn from the table's list. A game among networks takes three times as long as one with `expert`. */
const TABLES: readonly { readonly share: number; readonly rivals: readonly Rival[] }[] = [
  { share: 82, rivals: ['expert'] },
  { share: 6, rivals: ['self'] },
  { share: 7, rivals: ['expert', 'self', 'past'] },
  { share: 5, rivals: ['greedy', 'greedy', 'cautious', 'passive', 'expert'] },
];

const WEAK = { greedy: Greedy, cautious: Cautious, passive: Passive };

/** One of the boards that ship, and what is set on it. */
export interface Variation {
  readonly share: number;
  readonly board: 'default' | 'small' | 'large';
  readonly set: Values;
}

/** The games of `--varied` that are not played on the given board. The shares are of 100 games in all. */
const VARIATIONS: readonly Variation[] = [
  { share: 16, board: 'default', set: { MAX_TURN: 60 } },
  { share: 2, board: 'default', set: { MAX_TURN: 30 } },
  { share: 3, board: 'default', set: {} },
  { share: 5, board: 'small', set: { MAX_TURN: 15 } },
  { share: 1, board: 'small', set: { MAX_TURN: 40 } },
  { share: 4, board: 'large', set: { MAX_TURN: 15 } },
  { share: 1, board: 'large', set: {} },
  { share: 2, board: 'default', set: { auctions: false } },
  { share: 2, board: 'default', set: { winBy: 'wealth' } },
  { share: 2, board: 'default', set: { 'cards.demolition': 0, MAX_TURN: 20 } },
  { share: 2, board: 'default', set: { rentScale: 2, SALDO_AWAL: 1500 } },
  { share: 2, board: 'default', set: { doctor: 100, election: 50, birthday: 20, 'cards.demolition': 1 } },
  { share: 1, board: 'default', set: { parkingPot: true, jailFreeCard: true } },
  { share: 1, board: 'default', set: { 'cards.swap': 2, 'cards.freeze': 2 } },
  { share: 1, board: 'default', set: { SALDO_AWAL: 500, GO_SALARY: 400, handLimit: 2 } },
  { share: 1, board: 'small', set: { rentScale: 0.5, handLimit: 1, SALDO_AWAL: 2000 } },
  { share: 1, board: 'small', set: { auctions: false, winBy: 'wealth', 'cards.demolition': 0 } },
];
const TABLE_SIZES = [4, 4, 4, 4, 4, 4, 4, 4, 3, 2];

/** The item that a number from 0 to 99 falls on, if the shares reach so far. */
function byShare<Item extends { readonly share: number }>(items: readonly Item[], stream: Stream): Item | undefined {
  let left = stream.below(100);
  return items.find(({ share }) => {
    left -= share;
    return left < 0;
  });
}

export function drawVariation(stream: Stream): { variation: Variation; players: number } | undefined {
  const variation = byShare(VARIATIONS, stream);
  return variation && { variation, players: TABLE_SIZES[stream.below(TABLE_SIZES.length)] };
}

/** The learner's weights, and those that it had at some earlier times. */
export interface Selves {
  readonly weights: Float32Array;
  readonly past: readonly Float32Array[];
}

/** `isYardstick` says whether the rivals are those by which the curve measures the learner. */
export function drawSeating(
  { weights, past }: Selves,
  players: number,
  stream: Stream,
  opponent?: () => Player,
): Seating & { isYardstick: boolean } {
  const learner = stream.below(players);
  if (opponent !== undefined) {
    const evaluator = new Evaluator(weights, Array(players).fill(ASSUMED_HANDICAP));
    return { learner, evaluator, rivalIn: opponent, isYardstick: true };
  }
  const table = byShare(TABLES, stream) ?? TABLES[0];
  const rivals = Array.from({ length: players }, (_, seat) =>
    seat === learner ? 'self' : table.rivals[stream.below(table.rivals.length)],
  );
  const handicaps = rivals.map((rival) =>
    rival === 'expert' ? HANDICAPS.expert : rival in WEAK ? HANDICAPS.weak : HANDICAPS.network,
  );
  const evaluator = new Evaluator(weights, handicaps);
  const earlier = new Evaluator(past[stream.below(past.length)] ?? weights, handicaps);
  const rivalIn = (seat: number): Player => {
    const rival = rivals[seat];
    if (rival === 'self' || rival === 'past')
      return new PlanningAgent(rival === 'self' ? evaluator : earlier, TRAINING_EFFORT);
    return rival === 'expert' ? new Expert(DEFAULTS) : new WEAK[rival]();
  };
  return { learner, evaluator, rivalIn, isYardstick: table === TABLES[0] };
}
