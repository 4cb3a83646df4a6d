import type { Action } from '../../../engine/nimonspoli/actions.js';

/** What a seat may do from here until luck or another seat has a say, and its chance to win if it does. */
export interface Plan {
  readonly actions: readonly Action[];
  readonly chance: number;
}

/** How hard a planner looks. */
export interface Effort {
  /** For how many of the turn's rolls an opening is followed over every way that the dice may fall. */
  readonly rolls: number;
  /** How many of the best openings are followed. */
  readonly openings: number;
  /** How many targets a card is tried on. */
  readonly targets: number;
  /** Whether a bid near the mortgage value rises by M1, which makes an auction longer and a lot a little cheaper. */
  readonly thrifty?: boolean;
}

/** Best first. Of equals the earlier stays ahead, and the lists start with doing nothing. */
export function ranked<Item extends Plan>(plans: Item[]): Item[] {
  return plans.sort((a, b) => b.chance - a.chance);
}

/** An estimate with corrections added may stray a little outside 0 to 1. */
export function asChance(estimate: number): number {
  return Math.max(0, Math.min(1, estimate));
}
