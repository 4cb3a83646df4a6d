import { NOBODY } from '../game.js';
import { NO_TILE } from '../tile-set.js';
import type { Question } from './actions.js';
import { mustBid, offeredPrice } from './auction.js';
import type { Card } from './cards.js';
import { raisableBy } from './debt.js';
import { rentDue } from './estate.js';
import type { Charge, Ending } from './events.js';
import { type Holding, holdingsOf } from './position.js';
import { NO_BID, type State, UNROLLED_SUM } from './state.js';

/** What one seat may know at one moment, as plain JSON. The board and settings never change, and are not in it. */
export interface Snapshot {
  readonly seat: number;
  readonly round: number;
  /** The seat whose turn it is. */
  readonly current: number;
  readonly actor: number;
  readonly question: Question | null;
  readonly end: Ending | null;
  readonly hand: readonly Card[];
  readonly players: readonly PublicPlayer[];
  /** `rent` is what a visitor would owe now, for a roll of 7. */
  readonly holdings: readonly (Holding & { readonly rent: number })[];
  /** What waits on free parking, under the rule `parkingPot`. */
  readonly pot: number;
  readonly turn: {
    readonly doubles: number;
    readonly cardUsed: boolean;
    readonly shielded: boolean;
    readonly discount: number;
  };
  readonly offer: { readonly tile: number; readonly price: number } | null;
  readonly auction: {
    readonly tile: number;
    readonly highBid: number | null;
    readonly highBidder: number | null;
    readonly mustBid: boolean;
  } | null;
  readonly debt: {
    readonly amount: number;
    readonly creditor: number;
    readonly charge: Charge;
    readonly raisable: number;
  } | null;
}

export interface PublicPlayer {
  readonly cash: number;
  readonly tile: number;
  readonly jailTurn: number;
  readonly jailCards: number;
  readonly bankrupt: boolean;
  readonly cards: number;
}

/** The snapshot for `NOBODY` is an onlooker's, with no hand. */
export function snapshotOf(state: State, seat: number): Snapshot {
  const { round, question, lot, highBid, highBidder, creditor, charge } = state;
  const { doubles, cardUsed, shielded, discount } = state;
  return {
    seat,
    round,
    current: state.current.seat,
    actor: state.asked.seat,
    question: question ?? null,
    end: state.end ?? null,
    hand: seat === NOBODY ? [] : state.players[seat].hand.map(({ card }) => card),
    players: state.players.map(({ cash, tile, jailTurn, jailCards, out, hand }) => {
      return { cash, tile, jailTurn, jailCards, bankrupt: out !== 0, cards: hand.length };
    }),
    holdings: holdingsOf(state).map((holding) => {
      return { ...holding, rent: rentDue(state, holding.tile, UNROLLED_SUM) };
    }),
    pot: state.pot,
    turn: { doubles, cardUsed, shielded, discount },
    offer: question === 'buy' ? { tile: lot, price: offeredPrice(state, lot) } : null,
    auction:
      question === 'buy' || lot === NO_TILE
        ? null
        : {
            tile: lot,
            highBid: highBid === NO_BID ? null : highBid,
            highBidder: highBid === NO_BID ? null : highBidder,
            mustBid: mustBid(state),
          },
    debt:
      question === 'liquidate'
        ? { amount: state.debt, creditor, charge, raisable: raisableBy(state, state.asked) }
        : null,
  };
}
