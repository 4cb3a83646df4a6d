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
