// How lucky a roll was. Luck is zero on average, so taking it out of a target removes only noise.
import { SEATS } from '../../../agents/nimonspoli/champion/estates.js';
import { type Fall, movesOn, type Throw } from '../../../agents/nimonspoli/champion/falls.js';
import { type Network, softmax } from '../../../agents/nimonspoli/champion/network.js';
import { type Standings, standingsOf } from '../../../agents/nimonspoli/champion/standings.js';
import { FORESIGHT } from '../../../agents/nimonspoli/champion/survey.js';
import type { View } from '../../../engine/nimonspoli/view.js';

/** By fall and then seat. A roll has at most four falls for each of its throws. */
const gains = new Float64Array(64 * SEATS);
const odds = new Float64Array(SEATS);

/**
 * By seat, how far the real fall moved its chance, against the mean of all falls. The network has just scored the
 * position before the roll, and a fall is judged by the money that it brings, which is far quicker than scoring it too.
 */
export function luckOf(roller: View, network: Network, falls: readonly Fall[], real: Fall): number[] {
  const standings = standingsOf(roller);
  const { count, rows, spread } = standings;
  const { seat } = roller;
  let mean = 0;
  for (let at = 0; at < falls.length; at++) {
    writeGains(at * SEATS, roller, standings, falls[at]);
    mean += falls[at].chance * gains[at * SEATS + seat];
  }
  const luck = [0, 0, 0, 0];
  for (let at = 0; at < falls.length; at++) {
    for (let row = 0; row < count; row++) {
      const gain = gains[at * SEATS + rows[row].seat] - (rows[row].seat === seat ? mean : 0);
      odds[row] = network.scores[row] + (network.slope(row) * gain) / spread;
    }
    softmax(odds, 0, count);
    const surprise = (falls[at] === real ? 1 : 0) - falls[at].chance;
    for (let row = 0; row < count; row++) luck[rows[row].seat] += surprise * odds[row];
  }
  return luck;
}

function writeGains(first: number, view: View, standings: Standings, { dice, draw }: Fall): void {
  const { size, stations, fees, income, prospects } = standings.survey;
  const { seat, position, settings, shielded } = view;
  const roller = standings.of(seat);
  const { sum, double } = dice as Throw;
  const again = double && !view.jailed;
  const turns = roller.turns - (again ? 0 : 1);
  const toEach = draw === 'birthday' ? -settings.birthday : draw === 'election' && !shielded ? settings.election : 0;
  for (let other = 0; other < SEATS; other++) gains[first + other] = toEach;

  let reached = position + sum;
  const tile = reached % size;
  if (!movesOn(view, dice as Throw) || (draw === 'goToJail' && !shielded)) {
    const staying = shielded && !view.jailed;
    const left = roller.turns - 1;
    gains[first + seat] = staying
      ? prospects[Math.min(left, FORESIGHT)][position]
      : standings.gainOfJail(view, seat, left);
    // A seat that stays in jail may still mortgage.
    if (view.jailed && left === 0) gains[first + seat] = 0;
    return;
  }
  if (draw === 'nearestStation') reached += stations[tile] - tile;
  else if (draw === 'backThree') reached += ((tile + size - 3) % size) - tile;
  const owner = view.ownerOf(reached % size);
  if (owner >= 0 && owner !== seat && !shielded)
    gains[first + owner] = Math.min(roller.means, view.rentOf(reached % size));
  // The prospect of a stop counts a chest at its mean, and here the card is known.
  const chest = shielded
    ? 0
    : fees[tile] * Number(toEach !== 0 || draw === 'doctor') - (draw === 'doctor' ? settings.doctor : 0);
  const further = again && turns > FORESIGHT ? income : 0;
  gains[first + seat] =
    standings.gainOfStop(view, roller, reached, turns) + further + chest - toEach * (standings.count - 1);
}
