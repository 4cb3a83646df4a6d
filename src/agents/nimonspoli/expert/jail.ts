import { FORCED_FINE_TURN } from '../../../engine/nimonspoli/jail.js';
import type { Outlook } from './outlook.js';
import type { Travel } from './travel.js';

const DOUBLE_CHANCE = 1 / 6;

/** What the seat gains by leaving jail now. Staying only puts off its next move, so the turn lost is an average one. */
export function gainByLeaving({ view, atlas, params, turns, seat }: Outlook, travel: Travel): number {
  const turn = turns === 0 ? travel.roll() : travel.meanTurn() + params.freedom * atlas.stake;
  if (view.jailCardsOf(seat) > 0) return turn;
  const endsInJail = view.jailTurnOf(seat) + turns < FORCED_FINE_TURN;
  return turn - view.settings.JAIL_FINE * (endsInJail ? 1 : DOUBLE_CHANCE);
}
