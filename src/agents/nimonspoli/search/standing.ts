import type { Match } from '../../../engine/game.js';
import type { Action } from '../../../engine/nimonspoli/actions.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { LONGEST_ROLL } from '../expert/atlas.js';
import { scoreEstates } from './estates.js';
import { Field, type Runner } from './field.js';
import { worthOfHand } from './hand.js';

/** Even a finished game is scored a little softly, so that a near miss tells the search something. In stakes. */
const FINAL_SPREAD = 0.05;
/** With this many stakes in cash, few debts force a sale. */
const COMFORT = 3;

/** A seat's chance to win, by what it can see of a match that is over or stands at the start of a turn. */
export function chanceToWin(match: Match<Action, View>, seat: number): number {
  const view = match.view(seat);
  if (!view.isActive(seat)) return 0;
  const field = new Field(view);
  const { runners, weights, roundsLeft } = field;
  const { stake } = field.atlas;
  const me = field.runnerAt(seat);
  // The lead that multiplies the odds of winning by e.
  let spread = FINAL_SPREAD * stake;
  if (view.question !== undefined) {
    // Buildings make any lead less safe.
    const builtRent = Math.min(stake, scoreEstates(field));
    spread = ((stake + builtRent) * Math.sqrt(1 + roundsLeft)) / weights.lead;
    for (const runner of runners) runner.score += worthOfPlace(field, runner);
    me.score += worthOfHand(field, me);
  }
  let odds = 0;
  for (const { score } of runners) odds += Math.exp((score - me.score) / spread);
  return 1 / odds;
}

/** What a runner's place is worth, on the board and in the round. */
function worthOfPlace(field: Field, runner: Runner): number {
  const { view, atlas, weights } = field;
  const { current, players } = view;
  const { seat, tile, turns } = runner;
  let stakes = weights.wait * ((seat - current + players) % players) + weights.jailNext * jailAhead(field, tile);
  stakes += view.jailTurnOf(seat) > 0 ? weights.jailed : weights.exposed * lapsAhead(field, tile);
  if (seat >= current) stakes += weights.turn;
  if (seat !== view.seat) stakes += weights.hiddenCard * (view.handSizeOf(seat) - Number(seat === current));
  const prospects =
    weights.twoRolls * atlas.prospectOf(1).rolling[tile] +
    (turns > 1 ? weights.twoTurns * atlas.prospectOf(2).resting[tile] : 0);
  return stakes * atlas.stake + prospects + weights.poor * Math.max(0, COMFORT * atlas.stake - view.cashOf(seat));
}

/** The chance that a turn from the tile is ended by a tile that jails. */
function jailAhead({ atlas }: Field, tile: number): number {
  let chance = 0;
  for (let steps = 2; steps <= LONGEST_ROLL; steps++) {
    const { type, exits } = atlas.road[tile + steps];
    if (type === 'goToJail' || type === 'chance') chance += atlas.reach[steps] / exits.length;
  }
  return chance;
}

/** How far the tile is ahead of all those behind it, each of whom might hold a lasso. */
function lapsAhead({ runners, atlas }: Field, tile: number): number {
  let tiles = 0;
  for (const other of runners) tiles += Math.max(0, tile - other.tile);
  return tiles / atlas.sites.length;
}
