import type { View } from '../../../engine/nimonspoli/view.js';
import { type Atlas, atlasOf, type Group, type Site } from './atlas.js';
import type { Params } from './parameters.js';

/** A jailed rival may well stay there, so its stops count for less. The share is a guess. */
const JAILED_PACE = 0.6;

/**
 * How the game stands for one seat, as far as every judgement needs it. All values in this folder are in money:
 * the seat's own cash at the end, less a share of its rivals'.
 */
export class Outlook {
  // A field that never starts as `undefined` lets V8 know what it holds. In this folder, `declare` is worth 7%.
  declare readonly view: View;
  declare readonly params: Params;
  declare readonly atlas: Atlas;
  declare readonly seat: number;

  rivals = 0;
  /** The seat's turns after the present one, and all its rivals' together, up to the horizon. */
  turns = 0;
  rivalTurns = 0;
  /** What one rival's loss is worth to the seat. */
  rivalWeight = 0;
  richestRival = 0;

  constructor(view: View, params: Params) {
    this.view = view;
    this.params = params;
    this.atlas = atlasOf(view);
    this.seat = view.seat;
  }

  update(): this {
    const { view, seat } = this;
    const { current, players } = view;
    const rounds = roundsAhead(view, this.params.horizon);
    this.turns = rounds + (seat > current ? 1 : 0);
    let rivals = 0;
    let stillToPlay = 0;
    let richest = 0;
    for (let rival = 0; rival < players; rival++) {
      if (rival === seat || !view.isActive(rival)) continue;
      rivals++;
      stillToPlay += Number(rival > current);
      richest = Math.max(richest, view.cashOf(rival));
    }
    this.rivals = rivals;
    this.rivalTurns = rounds * rivals + stillToPlay;
    this.richestRival = richest;
    this.rivalWeight = this.params.spite / rivals;
    return this;
  }

  isRival(seat: number): boolean {
    return seat !== this.seat && this.view.isActive(seat);
  }

  playsAgain(seat: number): boolean {
    return this.view.round < this.view.lastRound || seat > this.view.current;
  }

  /** The chance that a turn from one tile has a stop on another. */
  reach(from: number, to: number): number {
    const { reach } = this.atlas;
    return reach[to >= from ? to - from : to - from + reach.length];
  }

  /** Stops on the site in the rivals' next turns, from where they stand. */
  visitsSoon({ tile }: Site): number {
    const { view } = this;
    let visits = 0;
    for (let rival = 0; rival < view.players; rival++) {
      if (!this.isRival(rival) || !this.playsAgain(rival)) continue;
      visits += this.reach(view.positionOf(rival), tile) * (view.jailTurnOf(rival) === 0 ? 1 : JAILED_PACE);
    }
    return visits;
  }

  /** Stops on the site by rivals within so many rounds. */
  visitsWithin(site: Site, rounds: number): number {
    const laterTurns = Math.min(this.rivalTurns, rounds * this.rivals) - this.rivals;
    return this.visitsSoon(site) + site.traffic * Math.max(0, laterTurns);
  }

  /** The danger to the seat's buildings from the demolition cards outside its hand: at most 1 in the default deck. */
  exposure(): number {
    return Math.max(0, this.atlas.demolitions - demolitionsHeld(this.view)) * this.atlas.demolitionThreat;
  }

  holdsAll({ sites }: Group): boolean {
    for (let at = 0; at < sites.length; at++) if (this.view.ownerOf(sites[at].tile) !== this.seat) return false;
    return true;
  }

  /** How many of the rest of the site's group the seat holds. */
  othersHeld({ tile, group: { sites } }: Site): number {
    let held = 0;
    for (let at = 0; at < sites.length; at++) {
      const other = sites[at].tile;
      if (other !== tile && this.view.ownerOf(other) === this.seat) held++;
    }
    return held;
  }

  fullColours(): Group[] {
    const streets = this.view.monopolies();
    const full: Group[] = [];
    for (let at = 0; at < streets.length; at++) {
      const site = this.atlas.sites[streets[at]];
      if (site === site.group.sites[0]) full.push(site.group);
    }
    return full;
  }
}

/** The rounds after this one, up to the horizon. A saved game may stand past its last round. */
function roundsAhead(view: View, horizon: number): number {
  return Math.min(Math.max(0, view.lastRound - view.round), horizon);
}

function demolitionsHeld(view: View): number {
  let held = 0;
  for (let place = view.handSizeOf(view.seat) - 1; place >= 0; place--)
    if (view.card(place)?.kind === 'demolition') held++;
  return held;
}
