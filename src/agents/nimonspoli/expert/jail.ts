import { FORCED_FINE_TURN } from '../../../engine/nimonspoli/jail.js';
import { gainOnceFree } from './cards.js';
import type { Outlook } from './outlook.js';
import { DOUBLE_CHANCE } from './traffic.js';
import type { Travel } from './travel.js';

/** What the seat gains by leaving jail now. Staying only puts off its next move, so the turn lost is an average one. */
export function gainByLeaving(outlook: Outlook, travel: Travel): number {
  const { view, atlas, params, turns, seat } = outlook;
  const move = turns === 0 ? travel.roll() : travel.meanTurn() + params.freedom * atlas.stake;
  const turn = move + gainOnceFree(outlook, travel);
  if (view.jailCardsOf(seat) > 0) return turn;
  const endsInJail = view.jailTurnOf(seat) + turns < FORCED_FINE_TURN;
  return turn - view.settings.JAIL_FINE * (endsInJail ? 1 : DOUBLE_CHANCE);
}
