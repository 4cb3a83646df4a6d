import { NOBODY, type Observer, type Outcome } from '../game.js';
import type { Luck } from '../luck.js';
import type { Parameters } from '../parameters.js';

/** In the order of the game's name, Gunting Kertas Batu. Each beats the next, and the last beats the first. */
export const HANDS = ['scissors', 'paper', 'rock'] as const;
export type Hand = (typeof HANDS)[number];

const BEATEN_BY = { scissors: 'rock', paper: 'scissors', rock: 'paper' } as const;

export function handThatBeats(hand: Hand): Hand {
  return BEATEN_BY[hand];
}

export function isHand(value: unknown): value is Hand {
  return HANDS.includes(value as Hand);
}

export interface Action {
  readonly type: 'throw';
  readonly hand: Hand;
}

/** Frozen, since all matches share them. */
export const THROWS: Readonly<Record<Hand, Action>> = {
  scissors: Object.freeze({ type: 'throw', hand: 'scissors' }),
  paper: Object.freeze({ type: 'throw', hand: 'paper' }),
  rock: Object.freeze({ type: 'throw', hand: 'rock' }),
};

export const SETTINGS = {
  throws: { default: 1000, min: 1, max: 100_000, integer: true, about: 'how many throws a match has' },
} as const satisfies Parameters;

export const ENDINGS = ['decided', 'drawn'] as const;
export const MEASURES = ['taken', 'lost', 'tied'] as const;

export type Refusal = 'over' | 'notAThrow';

/** There is no event for one hand alone, so that no observer can show it too soon. */
export type Event =
  | {
      readonly type: 'thrown';
      /** From 1. */
      readonly round: number;
      readonly hands: readonly [Hand, Hand];
      /** The seat that takes the throw, or -1 for a tie. */
      readonly winner: number;
      readonly taken: readonly [number, number];
    }
  | { readonly type: 'ended'; readonly winner: number; readonly taken: readonly [number, number] };

/** A simultaneous throw is two decisions in turn: the first seat's hand waits, unseen, for the second's. */
export interface State {
  readonly throws: number;
  /** Each seat's hands in the throws that both have made. */
  readonly shown: readonly [Hand[], Hand[]];
  hidden: Hand | undefined;
  readonly taken: [number, number];
  readonly luck: Luck;
  readonly observer: Observer<Event> | undefined;
}

export function copyState(state: State, luck: Luck): State {
  const { throws, shown, hidden, taken } = state;
  return { throws, shown: [[...shown[0]], [...shown[1]]], hidden, taken: [...taken], luck, observer: undefined };
}

export function playedOf(state: State): number {
  return state.shown[0].length;
}

export function actorOf(state: State): number {
  if (playedOf(state) === state.throws) return NOBODY;
  return state.hidden === undefined ? 0 : 1;
}

export function candidatesOf(state: State): Action[] {
  return actorOf(state) === NOBODY ? [] : HANDS.map((hand) => THROWS[hand]);
}

export function apply(state: State, action: Action): Refusal | undefined {
  if (actorOf(state) === NOBODY) return 'over';
  const hand = action?.type === 'throw' ? action.hand : undefined;
  if (!isHand(hand)) return 'notAThrow';
  if (state.hidden === undefined) state.hidden = hand;
  else reveal(state, state.hidden, hand);
  return undefined;
}

function reveal(state: State, first: Hand, second: Hand): void {
  const { shown, taken, observer } = state;
  state.hidden = undefined;
  shown[0].push(first);
  shown[1].push(second);
  const winner = first === second ? NOBODY : first === handThatBeats(second) ? 0 : 1;
  if (winner !== NOBODY) taken[winner]++;
  observer?.({ type: 'thrown', round: playedOf(state), hands: [first, second], winner, taken: [...taken] });
  if (actorOf(state) === NOBODY) observer?.({ type: 'ended', winner: leaderOf(taken), taken: [...taken] });
}

/** The seat that has taken more throws, or -1 if they are level. */
export function leaderOf([first, second]: readonly [number, number]): number {
  return first === second ? NOBODY : first > second ? 0 : 1;
}

/** A drawn match is a shared win. */
export function outcomeOf(state: State): Outcome {
  const over = actorOf(state) === NOBODY;
  const rounds = playedOf(state);
  const seats = state.taken.map((taken, seat) => {
    const lost = state.taken[1 - seat];
    const rank = taken < lost ? 2 : 1;
    return { rank, won: over && rank === 1, score: taken - lost, measures: [taken, lost, rounds - taken - lost] };
  });
  const end = leaderOf(state.taken) === NOBODY ? 'drawn' : 'decided';
  return { end: over ? end : undefined, rounds, seats };
}
