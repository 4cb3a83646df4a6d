// Plays a game, or a stretch of one, and keeps the positions on the way as one seat saw them.
import type { BaseAgent } from '../../../agents/base.js';
import { SEATS } from '../../../agents/nimonspoli/champion/estates.js';
import type { Evaluator } from '../../../agents/nimonspoli/champion/evaluator.js';
import { type Fall, fallsOf, take } from '../../../agents/nimonspoli/champion/falls.js';
import { FEATURES } from '../../../agents/nimonspoli/champion/network.js';
import { type Phase, phaseOf, standingsOf } from '../../../agents/nimonspoli/champion/standings.js';
import { isDouble, ROLLS, sumOf } from '../../../engine/dice.js';
import { NOBODY } from '../../../engine/game.js';
import type { Action } from '../../../engine/nimonspoli/actions.js';
import { type NimonspoliMatch, stateOf } from '../../../engine/nimonspoli/match.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { deriveKey } from '../../../engine/stream.js';
import { redraw } from './draws.js';
import { luckOf } from './luck.js';

export type Player = BaseAgent<Action, View, unknown>;

/** A position, and what the network made of it. Lists by seat have a place for every seat. */
export interface Step {
  /** A row for each of `seats`. A position whose result is settled has none. */
  readonly features: Float32Array | undefined;
  readonly seats: readonly number[];
  readonly chances: readonly number[];
  readonly clock: number;
  readonly phase: Phase;
  /** Where the learner's token is. */
  readonly tile: number;
  /** How far a turn's swing of luck moves the log of a seat's odds. */
  readonly swing: number;
  /** What the roll and the draw that came next gave each seat, beyond what was to be expected. */
  luck: readonly number[];
}

const NO_LUCK = [0, 0, 0, 0];

/** Counts the turns. */
export function clockOf({ round, current }: View): number {
  return round * SEATS + current;
}

export class Line {
  readonly steps: Step[] = [];
  readonly match: NimonspoliMatch;
  readonly #view: View;
  readonly #evaluator: Evaluator;
  readonly #key: number;

  /** Lines with the same key meet the same dice and cards in the same turn, whatever they did before. */
  constructor(match: NimonspoliMatch, learner: number, evaluator: Evaluator, key: number) {
    this.match = match;
    this.#view = match.view(learner);
    this.#evaluator = evaluator;
    this.#key = key;
  }

  /** Plays to the end, or to the first step at or after the clock `until`. `onAction` is told of each before it is taken. */
  play(players: readonly Player[], until: number, onAction?: (action: Action) => void): void {
    const { match, steps } = this;
    const view = this.#view;
    const state = stateOf(match);
    while (match.actor !== NOBODY) {
      if (steps.length > 0 && steps[steps.length - 1].clock >= until) return;
      const { actor } = match;
      const { current, question, lot } = view;
      const own = match.view(actor);
      const action = players[actor].decide(own) as Action;
      onAction?.(action);
      if (action.type === 'end' && actor === view.seat) this.record('afterTurn');
      const { next } = state.current;
      const held = next.hand.length;
      if (action.type === 'roll') this.#roll(own, action);
      else take(match, action, action.type === 'useCard' ? this.#pick(fallsOf(own, action), 3) : undefined);
      if (match.actor === NOBODY) break;
      if (state.current === next && next.hand.length > held) this.#redraw();

      const learnersTurn = current === view.seat && action.type !== 'end';
      const stopped =
        learnersTurn && question !== view.question && (view.question === 'buy' || view.question === 'finish');
      const sale = lot >= 0 && view.lot !== lot;
      if (sale || stopped || (learnersTurn && view.current !== current)) this.record(phaseOf(view, current));
    }
    const { seats } = match.outcome();
    const winners = seats.filter(({ won }) => won).length;
    const chances = NO_LUCK.map((_, seat) => (seats[seat]?.won ? 1 / winners : 0));
    steps.push({
      features: undefined,
      seats: [],
      chances,
      clock: Infinity,
      phase: 'afterTurn',
      tile: 0,
      swing: 0,
      luck: NO_LUCK,
    });
  }

  record(phase: Phase): Step {
    const view = this.#view;
    const shares = this.#evaluator.chances(view, phase);
    const { count, rows, settled, survey, spread } = standingsOf(view);
    const seats: number[] = [];
    for (let row = 0; row < count; row++) seats.push(rows[row].seat);
    const step = {
      features: settled ? undefined : this.#evaluator.network.features.slice(0, count * FEATURES),
      seats,
      chances: [shares[0], shares[1], shares[2], shares[3]],
      clock: clockOf(view),
      phase,
      tile: view.position,
      swing: survey.swing / spread,
      luck: NO_LUCK,
    };
    this.steps.push(step);
    return step;
  }

  #roll(roller: View, action: Action): void {
    const step = this.record('beforeRoll');
    const falls = fallsOf(roller, action);
    const roll = this.#draw(roller.doubles) % ROLLS;
    const thrown = falls.filter(({ dice }) => dice?.sum === sumOf(roll) && dice.double === isDouble(roll));
    const real = this.#pick(thrown, 4 + roller.doubles);
    step.luck = luckOf(roller, this.#evaluator.network, falls, real);
    take(this.match, action, real);
  }

  /** The luck of the draw goes to the last step. Its chances say how far money would move each seat's. */
  #redraw(): void {
    const gains = redraw(stateOf(this.match), this.#draw(7));
    const step = this.steps.at(-1);
    if (step?.features === undefined) return;
    const { chances, luck, swing } = step;
    const mean = gains.reduce((sum, gain, seat) => sum + chances[seat] * gain, 0);
    step.luck = luck.map((before, seat) => before + swing * chances[seat] * ((gains[seat] ?? 0) - mean));
  }

  #pick(falls: readonly Fall[], purpose: number): Fall {
    return falls[falls.length === 1 ? 0 : this.#draw(purpose) % falls.length];
  }

  /** A random whole number that depends on the turn and on a purpose from 0 to 7, and on nothing else. */
  #draw(purpose: number): number {
    return deriveKey(this.#key, 8 * clockOf(this.#view) + purpose) >>> 0;
  }
}
