import type { Card, DeckName } from './cards.js';

export const ENDINGS = ['last', 'monopolies', 'hotel', 'capped'] as const;
export type Ending = (typeof ENDINGS)[number];
export type Charge = 'rent' | 'incomeTax' | 'wealthTax' | 'bail' | 'card';
export type JailCause = 'tile' | 'card' | 'doubles';

/** A creditor is a seat or `BANK`. */
export type Event = Readonly<
  | { type: 'turn'; seat: number; round: number }
  | { type: 'rolled'; seat: number; dice: readonly [number, number] }
  /** A double has earned another roll. */
  | { type: 'double'; seat: number }
  /** The player has landed on `to`. Being sent to jail is `jailed` instead. */
  | { type: 'moved'; seat: number; from: number; to: number; cause: 'dice' | 'card' }
  | { type: 'salary' | 'collected'; seat: number; amount: number }
  | { type: 'bought' | 'declined' | 'cannotAfford'; seat: number; tile: number; amount: number }
  /** The owner is in jail. */
  | { type: 'noRent'; seat: number; owner: number; tile: number }
  /** `tile` is where the payer stands, and `cash` what they have left. */
  | { type: 'paid'; seat: number; creditor: number; charge: Charge; tile: number; amount: number; cash: number }
  /** The player owed `amount` on `tile`. Their `cash` and `properties` have passed to the creditor. */
  | {
      type: 'bankrupt';
      seat: number;
      creditor: number;
      charge: Charge;
      tile: number;
      amount: number;
      cash: number;
      properties: readonly number[];
    }
  | { type: 'drew'; seat: number; deck: DeckName; card: Card }
  /** `seat` is the buyer. */
  | { type: 'offered' | 'traded' | 'refused'; seat: number; owner: number; tile: number; amount: number }
  /** `tile` is a lot of the colour. */
  | { type: 'monopoly'; seat: number; tile: number }
  | { type: 'monopolyLost'; seat: number; tile: number; houses: number }
  | { type: 'built'; seat: number; tile: number; building: 'house' | 'hotel'; amount: number }
  | { type: 'jailed'; seat: number; cause: JailCause }
  /** `turn` is the turn in jail, from 1 to 3, on which the roll failed. */
  | { type: 'stayedInJail'; seat: number; turn: number }
  | { type: 'freed'; seat: number; by: 'bail' | 'double' }
  | { type: 'ended'; end: Ending; winners: readonly number[] }
>;
