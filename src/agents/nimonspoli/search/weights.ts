/** The most rounds ahead that a standing counts on. */
export const HORIZON = 30;

/**
 * What each thing is worth: long before the end, and with one round left.
 *
 * They are a least-squares fit to two million rollouts among experts on the default board, of the differences between
 * the options of one decision. A fit to the results of whole games plays far worse, since it takes the signs of a good
 * position for its causes. The terms overlap, so a weight means little alone, and a new term needs a new fit.
 */
const FIT = {
  // The log-odds of winning for a lead of a stake, times the root of the rounds left.
  lead: [1.76, 2.93],
  // Shares of what a property would sell for above its mortgage, and of what its buildings cost.
  resale: [0.26, 0],
  buildings: [-0.02, 0.38],
  // Shares of the rent to come.
  streetRent: [0.67, -0.19],
  serviceRent: [0.96, 0.18],
  builtRent: [0.62, 0.55],
  // Shares of the rent due in the next round: to its owner, and from its payer.
  rentSoon: [0.18, 0.17],
  rentDue: [-0.43, 0.05],
  builtSoon: [0.54, -0.17],
  builtDue: [-0.12, 0.11],
  // Shares of an unowned railroad's or utility's rent, and of its worth if it lies in reach.
  freeRent: [0.33, -0.61],
  freeSoon: [0.57, 0.52],
  // Shares of a colour's profit: as it is, and in safety, for each demolition card in the hand.
  colour: [0.09, 0.09],
  guard: [-0.06, 0.19],
  // Stakes for a turn still to come in this round, for each seat that plays first, and for being in jail.
  turn: [0.52, 0.57],
  wait: [0.08, 0.13],
  jailed: [-0.29, -0.13],
  // Stakes for each lap that a lasso could undo, and for the chance of jail, whose harm the prospects overstate.
  exposed: [-0.19, -0.08],
  jailNext: [0.38, 0.65],
  // Shares of the cash that it lacks to be comfortable, and of the prospects of its next two rolls and turns.
  poor: [-0.06, 0.02],
  twoRolls: [0.35, 0.52],
  twoTurns: [0.51, 0.23],
  // Stakes for a card in the hand, and for one in a rival's.
  move: [-0.04, -0.04],
  discount: [0.01, -0.03],
  shield: [0.31, -0.02],
  teleport: [0.92, 0.67],
  lasso: [0.05, -0.07],
  demolition: [-0.18, 0.03],
  hiddenCard: [0.02, 0.07],
  // Stakes for a lap's worth of move cards, and for holding a teleport a lap further on.
  step: [0.78, -0.01],
  teleportLap: [-0.15, -0.26],
  // Shares of what the cards in the hand could gain in the next turn.
  bestMove: [0.25, 0.13],
  moveStop: [0.41, 0.7],
  teleportPrize: [0.29, -0.31],
  shieldToll: [0.27, 0.04],
};

export type Weights = Readonly<Record<keyof typeof FIT, number>>;

/** By the rounds left, in quarters. Filled as it is asked for, so that a run with no search does not pay for it. */
const table: (Weights | undefined)[] = new Array(4 * (HORIZON + 1) + 1);

export function weightsAt(roundsLeft: number): Weights {
  const quarters = Math.round(4 * roundsLeft);
  table[quarters] ??= blend(Math.min(1, 2 / (1 + quarters / 4)));
  return table[quarters];
}

function blend(nearness: number): Weights {
  const entries = Object.entries(FIT).map(([name, [early, late]]) => [name, early + (late - early) * nearness]);
  return Object.fromEntries(entries) as Weights;
}
