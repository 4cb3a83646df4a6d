import type { Action } from '../../../engine/nimonspoli/actions.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { NO_TILE } from '../../../engine/tile-set.js';
import type { Encoding } from '../../encoding.js';
import { ACTION_NAMES, actionOf, mask, numberOf } from './actions.js';
import { OBSERVATION_NAMES, writeObservation } from './observation.js';

export const encoding: Encoding<Action, View> = {
  observationNames: OBSERVATION_NAMES,
  actionNames: ACTION_NAMES,
  opponent: 'greedy',
  observe: writeObservation,
  mask,
  actionOf,
  numberOf,
  isOut: (view) => !view.isActive(view.seat),

  render(view) {
    const { round, lastRound, players, hand, lot, highBid, highBidder, debt } = view;
    const cards = hand.map(({ kind, value }) => (value > 0 ? `${kind} ${value}` : kind));
    return [
      `Round ${round} of ${lastRound}`,
      ...Array.from({ length: players }, (_, seat) => `Seat ${seat}: ${describeSeat(view, seat)}`),
      `Hand: ${cards.join(', ') || 'empty'}`,
      ...(lot === NO_TILE ? [] : [`Lot: ${view.tile(lot).code}, priced M${view.tile(lot).price}`]),
      ...(highBid === undefined ? [] : [`High bid: M${highBid} by seat ${highBidder}`]),
      ...(debt > 0 ? [`Debt: M${debt}`] : []),
    ];
  },
};

function describeSeat(view: View, seat: number): string {
  if (!view.isActive(seat)) return 'bankrupt';
  const place = view.jailTurnOf(seat) > 0 ? 'in jail' : `on ${view.tile(view.positionOf(seat)).code}`;
  const owned = view.properties(seat).map((tile) => {
    const note = view.isMortgaged(tile)
      ? ' (mortgaged)'
      : view.levelOf(tile) > 0
        ? ` (level ${view.levelOf(tile)})`
        : '';
    return view.tile(tile).code + note;
  });
  return `M${view.cashOf(seat)} ${place}, owns ${owned.join(', ') || 'nothing'}`;
}
