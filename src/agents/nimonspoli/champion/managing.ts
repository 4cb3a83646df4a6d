// Plans the managing before a roll or the end of a turn. A plan is the start of one line of steps, so it always ends.
import { type Action, END, ROLL } from '../../../engine/nimonspoli/actions.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import type { Evaluator } from './evaluator.js';
import { type Plan, ranked } from './plan.js';
import { standingsOf } from './standings.js';

/** With this many stakes in cash, a mortgage for an auction is not worth trying. */
const ENOUGH = 2;

/** Steps to take, with a plan worth judging after each of them that is of the type `judged`. */
interface Line {
  steps(view: View): Iterable<Action>;
  readonly judged: Action['type'];
  /** How many steps in a row may fail to gain before the line is given up. */
  readonly patience: number;
}

/** Best first, with going straight on among them. */
export function managingPlans(view: View, evaluator: Evaluator): Plan[] {
  const ending = view.question === 'finish';
  const [phase, last] = ending ? (['afterTurn', END] as const) : (['beforeRoll', ROLL] as const);
  const plans: Plan[] = [{ actions: [last], chance: evaluator.chance(view, phase) }];
  for (const { steps, judged, patience } of linesOf(view, ending)) {
    const match = view.fork(0);
    const seen = match.view(view.seat);
    const actions: Action[] = [];
    let best = plans[0].chance;
    let failures = 0;
    for (const step of steps(seen)) {
      if (match.apply(step) !== undefined) break;
      actions.push(step);
      if (step.type !== judged) continue;
      const chance = evaluator.chance(seen, phase);
      plans.push({ actions: [...actions, last], chance });
      failures = chance > best ? 0 : failures + 1;
      best = Math.max(best, chance);
      if (failures > patience) break;
    }
  }
  return ranked(plans);
}

function linesOf(view: View, ending: boolean): Line[] {
  const { survey } = standingsOf(view);
  const held = view.properties();
  const lines: Line[] = [];
  if (held.some((tile) => !view.isMortgaged(tile))) {
    if (view.round >= view.lastRound) lines.push({ steps: cashingOut, judged: 'mortgage', patience: Infinity });
    else if (view.cash < ENOUGH * survey.stake && view.unowned().length > 0) {
      lines.push({ steps: (seen) => spareProperties(seen).map(mortgage), judged: 'mortgage', patience: 0 });
    }
  }
  // Buildings and redeemed properties earn only in the rivals' turns, so they wait until the rolls are over.
  if (!ending) return lines;

  const idle = held.filter((tile) => view.isMortgaged(tile) && view.tile(tile).type !== 'street');
  const redeeming = idle.map(redeem).sort((a, b) => view.cost(a) - view.cost(b));
  if (idle.length > 0) lines.push({ steps: () => redeeming, judged: 'redeem', patience: 0 });
  for (const { tiles, streets } of survey.groups) {
    if (!streets || tiles.some((tile) => view.ownerOf(tile) !== view.seat)) continue;
    lines.push({ steps: (seen) => building(seen, tiles), judged: 'build', patience: Infinity });
  }
  return lines;
}

const mortgage = (tile: number): Action => ({ type: 'mortgage', tile });
const redeem = (tile: number): Action => ({ type: 'redeem', tile });

/** The seat's unmortgaged properties, from the one that gives up least for what it raises. */
function byLoss(view: View, lossOf: (tile: number) => number): number[] {
  return view
    .properties()
    .filter((tile) => !view.isMortgaged(tile))
    .map((tile) => ({ tile, rate: lossOf(tile) / (1 + view.tile(tile).mortgage) }))
    .sort((a, b) => a.rate - b.rate)
    .map(({ tile }) => tile);
}

/** Those that can be mortgaged with no building lost. A street whose colour the seat may yet build on comes late. */
function spareProperties(view: View): number[] {
  const isBare = (tile: number): boolean => view.groupOf(tile).every((other) => view.levelOf(other) === 0);
  const isHopeful = (tile: number): boolean =>
    view.groupOf(tile).every((other) => view.ownerOf(other) === view.seat || view.ownerOf(other) < 0);
  return byLoss(view, (tile) => view.rentOf(tile) * (isHopeful(tile) ? 2 : 1)).filter(isBare);
}

/** In the last turn, all that a property can still bring is the rent of the seats that have yet to play. */
function cashingOut(view: View): Action[] {
  const { stops, size } = standingsOf(view).survey;
  const rentSoon = (tile: number): number => {
    let visits = 0;
    for (let seat = view.seat + 1; seat < view.players; seat++) {
      if (view.isActive(seat)) visits += stops[view.positionOf(seat) * size + tile];
    }
    return visits * view.rentOf(tile);
  };
  const lossOf = (tile: number): number =>
    view
      .groupOf(tile)
      .reduce((loss, other) => loss + (other === tile || view.levelOf(other) > 0 ? rentSoon(other) : 0), 0);
  // Where wealth counts, selling buildings loses half of their cost, so they go last.
  const kept = (tile: number): number =>
    view.settings.winBy === 'wealth' ? -view.cost({ type: 'sellBuildings', tile }) : 0;
  return byLoss(view, (tile) => lossOf(tile) + kept(tile)).map(mortgage);
}

/** Builds a colour up house by house, first redeeming it, and mortgaging what earns least whenever cash runs out. */
function* building(view: View, colour: readonly number[]): Generator<Action> {
  let spare: number[] | undefined;
  for (;;) {
    const mortgaged = colour.find((tile) => view.isMortgaged(tile));
    const lowest = colour.reduce((best, tile) => (view.levelOf(tile) <= view.levelOf(best) ? tile : best));
    const step: Action = mortgaged === undefined ? { type: 'build', tile: lowest } : redeem(mortgaged);
    if (view.check(step) !== 'notEnoughCash') {
      yield step;
      continue;
    }
    spare ??= spareProperties(view).filter((tile) => !colour.includes(tile));
    const tile = spare.shift();
    if (tile === undefined) return;
    yield mortgage(tile);
  }
}
