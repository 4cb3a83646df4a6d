import { type Match, NOBODY, type SeatView } from '../engine/game.js';
import { defaultsOf, type NumberParameter, type ValuesOf } from '../engine/parameters.js';
import { type AgentClass, BaseAgent, createAgent, pickAtRandom } from './base.js';
import { bestOption } from './trials.js';

/** What a game may tell the search. With nothing at all it still plays, by random rollouts of every candidate. */
export interface SearchDesign<Action, View extends SeatView<Action>> {
  /** Plays every seat in a rollout, and advises on each real decision. It must answer at once. */
  readonly policy?: AgentClass<Action, View>;
  /** The legal actions worth trying besides the policy's advice. With none, the advice is taken at no cost. */
  readonly options?: (view: View, advice: Action) => readonly Action[];
  /** How good a rollout's last position is for the seat. The horizon may have cut the match short. */
  readonly value?: (match: Match<Action, View>, seat: number) => number;
  /** Defaults for the parameters of the same names. */
  readonly rollouts?: number;
  readonly horizon?: number;
  readonly doubt?: number;
}

type SearchParameters = Record<'rollouts' | 'horizon' | 'doubt', NumberParameter>;

/** Makes a game's Monte Carlo agent: it tries each option in forks that share their luck, and takes the best. */
export function searchAgent<Action, View extends SeatView<Action>>(
  design: SearchDesign<Action, View> = {},
): AgentClass<Action, View> {
  const { policy = Uniform<Action>, options = everyCandidate, value = winAndMargin } = design;
  const policyParams = defaultsOf(policy.parameters);
  const newPlayer = (): BaseAgent<Action, View, unknown> => createAgent<Action, View>(policy, policyParams);

  return class Search extends BaseAgent<Action, View, ValuesOf<SearchParameters>> {
    static override readonly game = policy.game;
    static override readonly about = 'plays its options ahead in many imagined games, and takes the best';
    static readonly slow = true;
    static override readonly parameters = searchParameters(design);

    readonly #adviser = newPlayer();

    decide(view: View): Action {
      // The adviser's reason holds only if its advice is taken.
      let reason: string | undefined;
      this.#adviser.onReason =
        this.onReason &&
        ((text) => {
          reason = text;
        });
      const advice = this.#adviser.decide(view) as Action;
      const actions = [advice, ...this.#rivalsOf(advice, view)];
      if (actions.length === 1) {
        if (reason !== undefined) this.explain(reason);
        return advice;
      }

      const firstLuck = Math.floor(view.random() * 2 ** 32);
      const tryOut = (option: number, trial: number): number =>
        this.#rollOut(view.fork(firstLuck + trial) as Match<Action, View>, actions[option], view.seat);
      const rollouts = Math.max(actions.length, this.params.rollouts);
      const { option, trials, gain } = bestOption(actions.length, tryOut, {
        rollouts,
        doubt: this.params.doubt,
        tolerance: 0,
      });
      if (option > 0) {
        this.explain(
          () => `played ahead, it scored ${gain.toPrecision(2)} more than the usual choice (trials: ${trials})`,
        );
      } else {
        this.explain(reason ?? 'played ahead, nothing else did clearly better');
      }
      return actions[option];
    }

    /** The other options, thinned at random if the budget would not give each a rollout. */
    #rivalsOf(advice: Action, view: View): Action[] {
      const offered = options(view, advice);
      if (offered.length === 0) return [];
      const adviceText = JSON.stringify(advice);
      const rivals = offered.filter((action) => JSON.stringify(action) !== adviceText);
      while (rivals.length >= this.params.rollouts) rivals.splice(Math.floor(view.random() * rivals.length), 1);
      return rivals;
    }

    #rollOut(match: Match<Action, View>, first: Action, seat: number): number {
      const players: BaseAgent<Action, View, unknown>[] = [];
      take(match, first);
      for (let taken = 0; match.actor !== NOBODY && taken < this.params.horizon; taken++) {
        const { actor } = match;
        players[actor] ??= newPlayer();
        take(match, players[actor].decide(match.view(actor)) as Action);
      }
      return value(match, seat);
    }
  };
}

function searchParameters<Action, View extends SeatView<Action>>(design: SearchDesign<Action, View>): SearchParameters {
  const { rollouts = 100, horizon = 500, doubt = design.policy ? 1 : 0 } = design;
  return {
    rollouts: {
      default: rollouts,
      min: 2,
      max: 100_000,
      integer: true,
      about: 'the most games played ahead for a decision',
    },
    horizon: {
      default: horizon,
      min: 0,
      max: 100_000,
      integer: true,
      about: 'how many decisions each goes before it is scored',
    },
    doubt: { default: doubt, min: 0, max: 5, about: 'standard errors by which an option must beat the usual play' },
  };
}

/** The policy of a game that has none. */
class Uniform<Action> extends BaseAgent<Action> {
  decide(view: SeatView<Action>): Action {
    return pickAtRandom(view, view.candidates());
  }
}

function everyCandidate<Action>(view: SeatView<Action>): Action[] {
  return view.candidates();
}

function take<Action>(match: Match<Action>, action: Action): void {
  const refusal = match.apply(action);
  if (refusal !== undefined) throw new Error(`${JSON.stringify(action)} was refused in a rollout: ${refusal}`);
}

/** 1 for a win, and up to 1 either way for the lead over the best rival, as a share so that any unit will do. */
function winAndMargin<Action>(match: Match<Action>, seat: number): number {
  const { seats } = match.outcome();
  const { won, score } = seats[seat];
  const rivals = seats.filter((_, other) => other !== seat).map((rival) => rival.score);
  const best = rivals.length > 0 ? Math.max(...rivals) : 0;
  return Number(won) + (score - best) / (1 + Math.abs(score) + Math.abs(best));
}
