import type { Card, MovingCard } from './cards.js';

export type Ending = 'limit' | 'last' | 'capped';
export type ChanceCard = 'nearestStation' | 'backThree' | 'goToJail' | 'jailFree';
export type ChestCard = 'birthday' | 'doctor' | 'election';
export type Draw = ChanceCard | ChestCard;
export type Charge = 'rent' | 'incomeTax' | 'luxuryTax' | 'fine' | 'birthday' | 'doctor' | 'election';
export type JailCause = 'tile' | 'card' | 'doubles';
/** A skill card is named by its kind, except that a move card is `moveCard`. */
export type MoveCause = 'dice' | 'moveCard' | 'nearestStation' | 'backThree' | Exclude<MovingCard, 'move'>;

/** A creditor is a seat, `BANK`, or `EVERYONE` else in equal shares. */
export type Event = Readonly<
  | { type: 'turn'; seat: number; round: number }
  /** Only `seat` may be shown the card that was drawn or discarded. */
  | { type: 'drew' | 'discarded'; seat: number; card: Card }
  | { type: 'usedCard'; seat: number; card: Card; target?: number }
  | { type: 'rolled'; seat: number; dice: readonly [number, number] }
  /** A double has earned another roll. */
  | { type: 'double'; seat: number }
  | { type: 'moved'; seat: number; from: number; to: number; cause: MoveCause }
  | { type: 'salary'; seat: number; amount: number }
  | { type: 'bought'; seat: number; tile: number; amount: number }
  /** A railroad or utility has been taken for free. */
  | { type: 'claimed'; seat: number; tile: number }
  | { type: 'declined' | 'cannotAfford'; seat: number; tile: number; amount: number }
  | { type: 'auction'; tile: number; order: readonly number[] }
  /** The property stays with the Bank, since the rules have no auctions. */
  | { type: 'unsold'; tile: number }
  | { type: 'bid'; seat: number; amount: number }
  | { type: 'passed'; seat: number; asked: boolean }
  | { type: 'auctionWon'; seat: number; tile: number; amount: number }
  | {
      type: 'rentDue';
      seat: number;
      owner: number;
      tile: number;
      amount: number;
      level: number;
      multiplier: number;
      festivalTurns: number;
    }
  /** The property is mortgaged, or else frozen, and charges nothing. */
  | { type: 'noRent'; seat: number; owner: number; tile: number; frozen?: true }
  /** The wealth is the cash, the buildings, and the properties at their prices. */
  | {
      type: 'taxChosen';
      seat: number;
      choice: 'flat' | 'percent';
      wealth: number;
      cash: number;
      buildings: number;
      amount: number;
    }
  | { type: 'shielded'; seat: number; from: Charge | 'jail' }
  /** The cash is not there. `raisable` is the most that liquidating could add to it. */
  | { type: 'inDebt'; seat: number; creditor: number; charge: Charge; amount: number; cash: number; raisable: number }
  /** The balances are those after the payment. */
  | {
      type: 'paid';
      seat: number;
      creditor: number;
      charge: Charge;
      amount: number;
      cash: number;
      creditorCash?: number;
      /** Only where the payment went to the pot. */
      pot?: number;
    }
  | { type: 'tookPot'; seat: number; amount: number }
  /** `levels` are those of the `properties`, and `left` are the seats still in the game. */
  | {
      type: 'bankrupt';
      seat: number;
      creditor: number;
      cash: number;
      properties: readonly number[];
      levels: readonly number[];
      mortgaged: readonly number[];
      left: readonly number[];
    }
  | { type: 'built'; seat: number; tile: number; level: number; amount: number }
  | { type: 'soldBuildings' | 'sold' | 'mortgaged' | 'redeemed'; seat: number; tile: number; amount: number }
  | { type: 'demolished'; seat: number; owner: number; tile: number; level: number }
  | { type: 'frozen'; seat: number; owner: number; tile: number }
  /** The freeze that `seat` put on the property is over. */
  | { type: 'thawed'; seat: number; tile: number }
  | { type: 'festival'; seat: number; tile: number; multiplier: number; turns: number; oldRent: number; rent: number }
  | { type: 'festivalEnded'; seat: number; tile: number }
  /** The player stopped on a festival tile with no property to pick. */
  | { type: 'noFestival'; seat: number }
  | { type: 'chance'; seat: number; card: ChanceCard }
  | { type: 'chest'; seat: number; card: ChestCard }
  | { type: 'jailed'; seat: number; cause: JailCause }
  /** `turn` is the turn in jail, from 1 to 3, on which the roll failed. */
  | { type: 'stayedInJail'; seat: number; turn: number }
  | { type: 'freed'; seat: number; by: 'fine' | 'double' | 'card' }
  | { type: 'ended'; end: Ending; winners: readonly number[] }
>;

/** An event as one seat hears it: another seat's draw or discard has no `card`. */
export type PublicEvent = Event | Readonly<{ type: 'drew' | 'discarded'; seat: number; card?: undefined }>;

export function publicEvent(event: Event, seat: number): PublicEvent {
  const isSecret = (event.type === 'drew' || event.type === 'discarded') && event.seat !== seat;
  return isSecret ? { type: event.type, seat: event.seat } : event;
}
