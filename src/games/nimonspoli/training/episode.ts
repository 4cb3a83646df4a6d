// One game of training. It is played out once, and then again for a few turns from some of its decisions with another
// choice and the same dice. Most of the noise in two such lines is the same, so their difference shows what the choice did.
import { PlanningAgent } from '../../../agents/nimonspoli/champion/champion.js';
import { SEATS } from '../../../agents/nimonspoli/champion/estates.js';
import type { Evaluator } from '../../../agents/nimonspoli/champion/evaluator.js';
import { take } from '../../../agents/nimonspoli/champion/falls.js';
import { bid, rivalsOf } from '../../../agents/nimonspoli/champion/lots.js';
import type { Effort, Plan } from '../../../agents/nimonspoli/champion/plan.js';
import { HORIZON, phaseOf } from '../../../agents/nimonspoli/champion/standings.js';
import { PASS } from '../../../engine/nimonspoli/actions.js';
import type { NimonspoliMatch } from '../../../engine/nimonspoli/match.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import type { Stream } from '../../../engine/stream.js';
import type { Lessons } from './lessons.js';
import { clockOf, Line, type Player, type Step } from './line.js';

/** Training plays without going through the dice, which is several times quicker and nearly as strong. */
export const TRAINING_EFFORT: Effort = { rolls: 0, openings: 1, targets: 4 };

/** For each decision of a kind, how many rounds of second lines are played on average. The last is a factor. */
const BRANCHING = { opening: 0.9, sale: 0.7, building: 1, other: 0.3, nearTheEnd: 3 };
/** How much more the difference of a pair counts than its level: if the learner's token is in one place, or in two. */
const COUPLING = { together: 10, apart: 3, atTheEnd: 1 };
/** The λ of temporal-difference learning, for each step of the game itself, and the share of those steps that are kept. */
const TRACE = 0.985;
const KEPT = 0.4;

export interface Seating {
  readonly learner: number;
  readonly evaluator: Evaluator;
  /** A new agent for any other seat. */
  rivalIn(seat: number): Player;
}

/** A copy of the match where another line may start, and how many steps the game had taken by then. */
interface Branch {
  readonly match: NimonspoliMatch;
  readonly step: number;
  /** Without a plan, the line starts with a sale that went otherwise. */
  readonly plan?: Plan;
  readonly mover: number;
}

/** Takes a given plan first, and shows each of its decisions to a listener. */
class Learner extends PlanningAgent {
  first: Plan | undefined;
  onPlans: ((view: View, plans: readonly Plan[]) => void) | undefined;

  override plans(view: View): Plan[] {
    const plans = this.first === undefined ? super.plans(view) : [this.first];
    this.first = undefined;
    this.onPlans?.(view, plans);
    return plans;
  }
}

/** Adds what the game teaches to the lessons. It returns the learner's share of the win, less the luck of the dice. */
export function playEpisode(match: NimonspoliMatch, seating: Seating, stream: Stream, lessons: Lessons): number {
  const { learner, evaluator } = seating;
  const view = match.view(learner);
  const key = stream.below(2 ** 32);
  const seated = (agent: Learner): Player[] =>
    Array.from({ length: view.players }, (_, seat) => (seat === learner ? agent : seating.rivalIn(seat)));

  const game = new Line(match, learner, evaluator, key);
  const branches: Branch[] = [];
  const agent = new Learner(evaluator, TRAINING_EFFORT);
  agent.onPlans = ({ question, cardUsed }, plans) => {
    if (plans.length < 2 || question === 'bid' || question === 'tax') return;
    const opening = question === 'discard' || (question === 'start' && !cardUsed);
    const building = plans.some(({ actions }) => actions.some(({ type }) => type === 'build'));
    const usual = opening ? BRANCHING.opening : building ? BRANCHING.building : BRANCHING.other;
    const share = (usual * (view.lastRound - view.round < 2 ? BRANCHING.nearTheEnd : 1)) / branchRounds(view);
    for (let count = Math.floor(share + stream.fraction()); count > 0; count--) {
      // The nearer a plan is to the best, the likelier it is to be tried.
      const plan = plans[1 + Math.min(stream.below(plans.length - 1), stream.below(plans.length - 1))];
      branches.push({ match: match.copy(), step: game.steps.length, plan, mover: view.current });
    }
  };
  const auctions = new Auctions(game, learner, stream, branches);
  game.play(seated(agent), Infinity, () => auctions.watch());

  for (const { match: start, step, plan, mover } of branches) {
    const line = new Line(start, learner, evaluator, key);
    const other = new Learner(evaluator, TRAINING_EFFORT);
    const until = clockOf(start.view(learner)) + SEATS * branchRounds(start.view(learner)) + 1;
    other.first = plan;
    if (plan === undefined) line.record(phaseOf(start.view(learner), mover));
    line.play(seated(other), until);
    const end = game.steps.findIndex(({ clock }, at) => at >= step && clock >= until);
    addPairs(lessons, game.steps.slice(step, end + 1), line.steps);
  }

  const targets = targetsOf(game.steps, TRACE);
  game.steps.forEach((step, at) => {
    if (step.features !== undefined && stream.fraction() < KEPT) lessons.add(step, targets[at]);
  });
  return targetsOf(game.steps, 1)[0][learner];
}

/** Makes branches of the game's auctions, in which the lot goes for the same price to the other side. */
class Auctions {
  readonly #game: Line;
  readonly #view: View;
  readonly #stream: Stream;
  readonly #branches: Branch[];
  #lot = -1;
  #open: (Branch & { readonly cash: number[] }) | undefined;

  constructor(game: Line, learner: number, stream: Stream, branches: Branch[]) {
    this.#game = game;
    this.#view = game.match.view(learner);
    this.#stream = stream;
    this.#branches = branches;
  }

  /** To be called before each action. */
  watch(): void {
    const view = this.#view;
    const lot = view.question === 'bid' ? view.lot : -1;
    if (lot === this.#lot) return;
    if (this.#open !== undefined) this.#branch(this.#open, this.#lot);
    this.#lot = lot;
    this.#open = undefined;
    if (lot < 0 || !view.isActive(view.seat) || this.#stream.fraction() * branchRounds(view) >= BRANCHING.sale) return;
    const { match, steps } = this.#game;
    const cash = Array.from({ length: view.players }, (_, seat) => view.cashOf(seat));
    this.#open = { match: match.copy(), step: steps.length, mover: view.current, cash };
  }

  #branch(open: Branch & { readonly cash: number[] }, lot: number): void {
    const { match, cash } = open;
    const view = match.view(this.#view.seat);
    const winner = this.#view.ownerOf(lot);
    const rivals = rivalsOf(view);
    const buyer = winner === view.seat ? rivals[this.#stream.below(rivals.length)] : view.seat;
    const price = Math.min(cash[buyer], cash[winner] - this.#view.cashOf(winner));
    if (winner < 0 || !(price >= 1)) return;
    while (view.question === 'bid' && view.lot === lot) {
      take(match, match.actor === buyer ? bid(price) : view.mustBid ? bid(0) : PASS);
    }
    if (view.question !== undefined) this.#branches.push(open);
  }
}

/** Pairs the first positions of two lines that end at the same time, and those at the end of each of the learner's turns. */
function addPairs(lessons: Lessons, one: readonly Step[], other: readonly Step[]): void {
  const [targets, otherTargets] = [targetsOf(one, 1), targetsOf(other, 1)];
  for (let at = 0; at < one.length - 1; at++) {
    const step = one[at];
    if (at > 0 && step.phase !== 'afterTurn') continue;
    const twin = at === 0 ? 0 : other.findIndex(({ clock, phase }) => clock === step.clock && phase === step.phase);
    if (twin < 0 || twin === other.length - 1 || step.features === undefined || other[twin].features === undefined)
      continue;
    if (step.seats.join() !== other[twin].seats.join()) continue;
    // The end of a game makes all or nothing of a small difference, and so is the noisiest.
    const ends = one[one.length - 1].clock === Infinity && other[other.length - 1].clock === Infinity;
    const coupling = ends ? COUPLING.atTheEnd : step.tile === other[twin].tile ? COUPLING.together : COUPLING.apart;
    lessons.addPair(step, targets[at], other[twin], otherTargets[twin], coupling);
  }
}

/** Each step's λ-return by seat, with the luck taken out. The last step is taken at its word. */
function targetsOf(steps: readonly Step[], trace: number): (readonly number[])[] {
  const targets: (readonly number[])[] = [];
  let ahead = steps[steps.length - 1].chances;
  targets[steps.length - 1] = ahead;
  for (let at = steps.length - 2; at >= 0; at--) {
    const { chances, luck } = steps[at];
    const target = ahead.map((chance, seat) => chance - luck[seat]);
    targets[at] = target;
    ahead = target.map((chance, seat) => chances[seat] + trace * (chance - chances[seat]));
  }
  return targets;
}

/** How long a second line lasts. In a long game, what a choice did takes longer to show. */
function branchRounds(view: View): number {
  return 2 + Math.floor(Math.min(HORIZON, view.lastRound - view.round) / 10);
}
