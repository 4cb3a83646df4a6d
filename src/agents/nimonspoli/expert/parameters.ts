import type { NumberParameter, ValuesOf } from '../../../engine/parameters.js';

function upTo(max: number, value: number, about: string): NumberParameter {
  return { default: value, min: 0, max, about };
}

/** Amounts of money are in stakes, the board's mean street price, so that they carry over to any board. */
export const PARAMETERS = {
  horizon: upTo(100, 30, 'the most rounds ahead that it counts on'),
  spite: upTo(2, 0.92, "how much the rivals' losses count beside its own gains"),
  streetRent: upTo(4, 0.5, "weight of the rent to come in a street's worth"),
  serviceRent: upTo(4, 1, 'the same for a railroad or a utility'),
  ambition: upTo(3, 0.28, 'weight of what a full colour would earn it'),
  blocking: upTo(3, 0.034, 'weight of what a full colour would earn a rival'),
  completion: upTo(1, 0.13, 'chance of getting each unowned street that a colour still lacks'),
  salvage: upTo(1, 0.018, 'chance that a colour split among owners comes together'),
  credit: upTo(20, 8, 'stakes that a player can find for building, beyond their cash'),
  eagerness: upTo(1, 0.12, 'share of the way to its limit by which each further bid grows'),
  premium: upTo(3, 0.43, 'share by which worth must pass the price for it to buy with no auction'),
  purse: upTo(5, 1, 'stakes of cash that it keeps ready for auctions'),
  reserve: upTo(5, 2.4, 'stakes that it will not build with'),
  interest: upTo(10, 1.8, 'the most that it gives up for each M1 that a mortgage raises'),
  thrift: upTo(10, 0.39, "times over that the rent to come must repay a redemption's cost"),
  wear: upTo(2, 0.4, "chance that a rival's turn demolishes a given street"),
  upkeep: upTo(1, 0.1, "share of a colour's outlay that it expects to lose in a rival's turn"),
  timing: upTo(5, 0.93, 'weight, in building, of where the rivals stand now'),
  building: upTo(4, 1, 'weight of the rent that a building should bring'),
  fear: upTo(5, 0.43, 'extra weight of a debt as large as all that it has'),
  opening: upTo(1, 0.021, 'stakes gained by stopping on an unowned street'),
  freedom: upTo(2, 0.1, 'stakes that a turn out of jail is worth for the cards that it lets it use'),
  respite: upTo(20, 2.1, 'rounds for which a demolished street should stay bare'),
  guard: upTo(2, 0.3, "share of a full colour's profit that a demolition card is worth, kept from the rivals"),
  keepMove: upTo(2, 0.18, 'stakes that a move card is worth in the hand'),
  keepShield: upTo(2, 0.29, 'stakes that a shield is worth in the hand'),
  keepTeleport: upTo(3, 0.8, 'stakes that a teleport is worth in the hand'),
  keepLasso: upTo(2, 0.079, 'stakes that a lasso is worth in the hand'),
  keepDemolition: upTo(3, 0.069, 'stakes that a demolition is worth in the hand'),
};

export type Params = ValuesOf<typeof PARAMETERS>;
