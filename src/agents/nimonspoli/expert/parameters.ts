import { defaultsOf, type NumberParameter, type ValuesOf } from '../../../engine/parameters.js';

function upTo(max: number, value: number, about: string): NumberParameter {
  return { default: value, min: 0, max, about };
}

/**
 * Amounts of money are in stakes, the board's mean street price, so that they carry over to any board. The defaults were
 * picked from several runs of `tune`, so no single command reproduces them. They must not change, since other agents are
 * measured against this one.
 */
export const PARAMETERS = {
  horizon: { ...upTo(100, 30, 'the most rounds ahead that it counts on'), min: 1, integer: true },
  spite: upTo(2, 1.2, "how much the rivals' losses count beside its own gains"),
  streetRent: upTo(4, 0.43, "weight of the rent to come in a street's worth"),
  serviceRent: upTo(4, 0.82, 'the same for a railroad or a utility'),
  resale: upTo(1, 0.12, 'chance that a debt will let it sell a street at the full price'),
  ambition: upTo(3, 0.25, 'weight of what a full colour would earn it'),
  blocking: upTo(3, 0.094, 'weight of what a full colour would earn a rival'),
  completion: upTo(1, 0.28, 'chance of getting each unowned street that a colour still lacks'),
  salvage: upTo(1, 0.035, 'chance that a colour split among owners comes together'),
  credit: upTo(20, 15, 'stakes that a player can find for building, beyond their cash'),
  eagerness: { ...upTo(1, 0.12, "how fast its raises grow, as a share of the lot's mortgage value"), min: 0.01 },
  premium: upTo(3, 0.2, 'share by which worth must pass the price for it to buy with no auction'),
  purse: upTo(5, 0.4, 'stakes of cash that it keeps ready for auctions'),
  reserve: upTo(5, 1.7, 'stakes that it will not build with'),
  interest: upTo(10, 6, 'the most that it gives up for each M1 that a mortgage raises'),
  thrift: upTo(10, 0.4, "times over that the rent to come must repay a redemption's cost"),
  wear: upTo(2, 0.45, "demolitions that a built street should suffer in a rival's turn"),
  upkeep: upTo(1, 0.38, "share of a colour's outlay that it expects to lose in a rival's turn"),
  timing: upTo(5, 1.1, 'weight, in building, of where the rivals stand now'),
  building: upTo(4, 1.3, 'weight of the rent that a building should bring'),
  fear: upTo(5, 0.66, 'extra weight of a debt as large as all that it has'),
  opening: upTo(1, 0.012, 'stakes gained by stopping on an unowned street'),
  freedom: upTo(2, 0.15, 'stakes that a turn out of jail is worth for the cards that it lets it use'),
  respite: upTo(20, 11, 'rounds for which a demolished street should stay bare'),
  guard: upTo(2, 0.13, "share of a full colour's profit that a demolition card is worth, kept from the rivals"),
  keepMove: upTo(2, 0.042, 'stakes that a move card is worth in the hand'),
  keepShield: upTo(2, 0.33, 'stakes that a shield is worth in the hand'),
  keepTeleport: upTo(3, 0.71, 'stakes that a teleport is worth in the hand'),
  keepLasso: upTo(2, 0.062, 'stakes that a lasso is worth in the hand'),
  keepDemolition: upTo(3, 0.22, 'stakes that a demolition is worth in the hand'),
};

export type Params = ValuesOf<typeof PARAMETERS>;

export const DEFAULTS: Params = defaultsOf(PARAMETERS);
