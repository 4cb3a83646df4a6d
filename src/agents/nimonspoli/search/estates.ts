import { HOTEL } from '../../../engine/nimonspoli/board.js';
import { BANK } from '../../../engine/nimonspoli/state.js';
import type { Group, Site } from '../expert/atlas.js';
import { demolitionsHeld } from '../expert/outlook.js';
import { addedRent } from '../expert/worth.js';
import type { Field, Runner } from './field.js';

/** The rivals' turns for which buildings should stand. */
const LIFETIME = 6;
/** The share of a colour's buildings that should be demolished in a rival's turn. */
const WEAR = 0.06;
/** What is left of a colour's promise for each street that is still the Bank's. */
const COMPLETION = 0.4;
/** The stakes that a seat can find for building. */
const FUNDS = 6;

/** Adds what every property means to each score. It returns the rent that all buildings draw from a turn. */
export function scoreEstates(field: Field): number {
  const { view, atlas } = field;
  let builtRent = 0;
  for (const site of atlas.properties) {
    const { tile } = site;
    const owner = view.ownerOf(tile);
    if (owner === BANK) {
      if (site.type !== 'street') scoreFree(field, site);
    } else if (!view.isMortgaged(tile)) builtRent += scoreOwned(field, site, field.runnerAt(owner));
  }
  for (const colour of atlas.colours) scoreColour(field, colour);
  return builtRent;
}

/** The rent that an unowned railroad or utility would add, with that of the runner's others of its kind. */
export function rentOfFree({ view }: Field, site: Site, runner: Runner): number {
  let held = 0;
  for (const other of site.group.sites) if (view.ownerOf(other.tile) === runner.seat) held++;
  return addedRent(site, held) * site.traffic * runner.rivalTurns;
}

function scoreFree(field: Field, site: Site): void {
  const { freeRent, freeSoon } = field.weights;
  for (const runner of field.runners) {
    const rent = rentOfFree(field, site, runner);
    runner.score += freeRent * rent + freeSoon * field.visits(runner, site.tile) * (site.mortgage + rent);
  }
}

function scoreOwned(field: Field, { tile, type, traffic, price, mortgage, outlays }: Site, owner: Runner): number {
  const { view, weights } = field;
  const level = view.levelOf(tile);
  const rent = view.rentOf(tile);
  const flow = (traffic * rent) / view.multiplierOf(tile);
  const built = level > 0;
  const toCome = built
    ? weights.builtRent * Math.min(owner.rivalTurns, LIFETIME)
    : (type === 'street' ? weights.streetRent : weights.serviceRent) * owner.rivalTurns;
  let soon = 0;
  for (const visitor of field.runners) {
    if (visitor === owner) continue;
    const due = field.visits(visitor, tile) * rent;
    visitor.score += (built ? weights.builtDue : weights.rentDue) * due;
    soon += due;
  }
  const proceeds = mortgage + weights.resale * Math.max(0, price - mortgage) + weights.buildings * outlays[level];
  owner.score += proceeds + toCome * flow + (built ? weights.builtSoon : weights.rentSoon) * soon;
  return built ? flow : 0;
}

/** What building should earn, where one seat holds all of the colour that anyone holds. */
function scoreColour(field: Field, { sites, yields, outlays }: Group): void {
  const { view, atlas, weights } = field;
  let seat = BANK;
  let chance = 1;
  for (const { tile } of sites) {
    const owner = view.ownerOf(tile);
    if (owner === BANK) chance *= COMPLETION;
    else if (seat === BANK) seat = owner;
    else if (seat !== owner) return;
  }
  if (seat === BANK) return;

  const owner = field.runnerAt(seat);
  // It builds half a round from now, on average.
  const turns = owner.rivalTurns * (1 - 0.5 / owner.turns);
  let exposed = 0;
  let safe = 0;
  for (let level = 1; level <= HOTEL; level++) {
    const profit = yields[level] * turns - outlays[level] / 2;
    exposed = Math.max(exposed, profit - WEAR * turns * outlays[level]);
    safe = Math.max(safe, profit * Math.min(1, (FUNDS * atlas.stake) / (1 + outlays[level])));
  }
  const guards = seat === view.seat ? demolitionsHeld(view) : 0;
  owner.score += chance * (weights.colour * exposed + weights.guard * guards * safe);
}
