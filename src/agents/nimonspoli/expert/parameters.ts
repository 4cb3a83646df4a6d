import type { NumberParameter, ValuesOf } from '../../../engine/parameters.js';

function upTo(max: number, value: number, about: string): NumberParameter {
  return { default: value, min: 0, max, about };
}

/** Amounts of money are in stakes, the board's mean street price, so that they carry over to any board. */
export const PARAMETERS = {
  horizon: upTo(100, 33, 'the most rounds ahead that it counts on'),
  spite: upTo(2, 0.71, "how much the rivals' losses count beside its own gains"),
  rent: upTo(4, 0.8, 'weight of the rent to come in the worth of a property'),
  ambition: upTo(3, 0.4, 'weight of what a full colour would earn it'),
  blocking: upTo(3, 0.054, 'weight of what a full colour would earn a rival'),
  completion: upTo(1, 0.24, 'chance of getting each unowned street that a colour still lacks'),
  salvage: upTo(1, 0.062, 'chance that a colour split among owners comes together'),
  credit: upTo(20, 10, 'stakes that a player can find for building, beyond their cash'),
  eagerness: upTo(1, 0.07, 'share of the way to its limit by which each further bid grows'),
  premium: upTo(3, 0.28, 'share by which worth must pass the price for it to buy with no auction'),
  purse: upTo(5, 0.84, 'stakes of cash that it keeps ready for auctions'),
  reserve: upTo(5, 1.9, 'stakes that it will not build with'),
  interest: upTo(10, 4.3, 'the most that it gives up for each M1 that a mortgage raises'),
  thrift: upTo(10, 1.3, "times over that the rent to come must repay a redemption's cost"),
  wear: upTo(0.3, 0.074, "chance that a rival's turn demolishes a given street"),
  upkeep: upTo(0.2, 0.055, "share of a colour's outlay that it expects to lose in a rival's turn"),
  timing: upTo(5, 0.47, 'weight, in building, of where the rivals stand now'),
  building: upTo(4, 0.6, 'weight of the rent that a building should bring'),
  fear: upTo(5, 1, 'extra weight of a debt as large as all that it has'),
  opening: upTo(1, 0.04, 'stakes gained by stopping on an unowned street'),
  freedom: upTo(2, 0.14, 'stakes that a turn out of jail is worth for the cards that it lets it use'),
  respite: upTo(20, 2.9, 'rounds for which a demolished street should stay bare'),
  keepMove: upTo(2, 0.079, 'stakes that a move card is worth in the hand'),
  keepShield: upTo(2, 0.31, 'stakes that a shield is worth in the hand'),
  keepTeleport: upTo(3, 0.71, 'stakes that a teleport is worth in the hand'),
  keepLasso: upTo(2, 0.14, 'stakes that a lasso is worth in the hand'),
  keepDemolition: upTo(3, 0.045, 'stakes that a demolition is worth in the hand'),
};

export type Params = ValuesOf<typeof PARAMETERS>;
