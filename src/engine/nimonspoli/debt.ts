import type { Refusal } from './actions.js';
import { MAX_TILES } from './board.js';
import { finish } from './ending.js';
import { buildingRefund, checkHolds, moveProperty, thaw } from './estate.js';
import type { Charge } from './events.js';
import { release } from './jail.js';
import { takeMortgage } from './managing.js';
import { ask, BANK, EVERYONE, linkActivePlayers, moveMoney, type Player, type State } from './state.js';

/** The debtor pays at once if they can, liquidates if that would cover it, and otherwise is bankrupt. */
export function charge(state: State, debtor: Player, creditor: number, amount: number, charge: Charge): void {
  const { seat, cash } = debtor;
  if (state.shielded && debtor === state.current && charge !== 'fine') {
    state.observer?.({ type: 'shielded', seat, from: charge });
  } else if (cash >= amount) {
    pay(state, debtor, creditor, amount, charge);
  } else {
    const raisable = raisableBy(state, debtor);
    state.observer?.({ type: 'inDebt', seat, creditor, charge, amount, cash, raisable });
    if (cash + raisable < amount) {
      goBankrupt(state, debtor, creditor === EVERYONE ? BANK : creditor);
      return;
    }
    state.debt = amount;
    state.creditor = creditor;
    state.charge = charge;
    state.slack = cash + raisable - amount;
    ask(state, debtor, 'liquidate');
  }
}

function pay(state: State, debtor: Player, creditor: number, amount: number, charge: Charge): void {
  const { seat } = debtor;
  if (creditor === EVERYONE) {
    const share = amount / (state.active - 1);
    for (const other of state.players)
      if (other !== debtor && other.out === 0) moveMoney(state, seat, other.seat, share);
  } else {
    moveMoney(state, seat, creditor, amount);
  }
  const toPot = creditor === BANK && state.rules.settings.parkingPot;
  if (toPot) state.pot += amount;
  state.observer?.({
    type: 'paid',
    seat,
    creditor,
    charge,
    amount,
    cash: debtor.cash,
    creditorCash: state.players[creditor]?.cash,
    ...(toPot && { pot: state.pot }),
  });
  if (charge === 'fine') release(state, debtor, 'fine');
}

/** The most that liquidating could add to the player's cash. */
export function raisableBy(state: State, { holdings }: Player): number {
  let sum = 0;
  for (const owned = holdings.without(state.mortgaged); !owned.isEmpty; ) {
    const tile = owned.takeFirst();
    const { price, mortgage } = state.rules.tiles[tile];
    sum += Math.max(price, mortgage) + buildingRefund(state, tile);
  }
  return sum;
}

export function salePrice(state: State, tile: number): number {
  return state.rules.tiles[tile].price + buildingRefund(state, tile);
}

export type Step = 'sell' | 'mortgage';

/** Buildings bring in the same either way, so a step gives up only the gap between the price and the mortgage. */
function givenUpBy(state: State, step: Step, tile: number): number {
  const { price, mortgage } = state.rules.tiles[tile];
  return Math.max(0, step === 'sell' ? mortgage - price : price - mortgage);
}

export function checkStep(state: State, debtor: Player, step: Step, tile: number): Refusal | undefined {
  const refusal = checkHolds(state, debtor, tile);
  if (refusal !== undefined) return refusal;
  return state.mortgaged.has(tile) ? 'alreadyMortgaged' : checkProceeds(state, step, tile);
}

function checkProceeds(state: State, step: Step, tile: number): Refusal | undefined {
  if (step === 'sell' && salePrice(state, tile) === 0) return 'worthlessSale';
  return givenUpBy(state, step, tile) > state.slack ? 'leavesDebtUncovered' : undefined;
}

/** The first properties, `most` of them at most, on which the player may take such a step now. */
export function liquidatable(state: State, player: Player, step: Step, most = MAX_TILES): number[] {
  const tiles: number[] = [];
  if (state.asked !== player || state.question !== 'liquidate') return tiles;
  for (const owned = player.holdings.without(state.mortgaged); !owned.isEmpty && tiles.length < most; ) {
    const tile = owned.takeFirst();
    if (checkProceeds(state, step, tile) === undefined) tiles.push(tile);
  }
  return tiles;
}

/** Takes one step, then pays if the cash is there, and otherwise asks for another. */
export function liquidate(state: State, debtor: Player, step: Step, tile: number): void {
  state.slack -= givenUpBy(state, step, tile);
  if (step === 'sell') sell(state, debtor, tile);
  else takeMortgage(state, debtor, tile);

  const amount = state.debt;
  if (debtor.cash < amount) {
    ask(state, debtor, 'liquidate');
    return;
  }
  state.debt = 0;
  pay(state, debtor, state.creditor, amount, state.charge);
}

function sell(state: State, { seat }: Player, tile: number): void {
  const amount = salePrice(state, tile);
  moveProperty(state, tile, BANK);
  moveMoney(state, BANK, seat, amount);
  state.observer?.({ type: 'sold', seat, tile, amount });
}

/** A creditor takes the estate as it stands. What the Bank takes is auctioned, if the game goes on. */
function goBankrupt(state: State, debtor: Player, creditor: number): void {
  const { seat, cash } = debtor;
  const properties = debtor.holdings.toArray();
  const levels = properties.map((tile) => state.levels[tile]);
  const mortgaged = debtor.holdings.and(state.mortgaged);
  if (creditor === BANK) state.lotsToCome.addAll(debtor.holdings);
  for (const tile of properties) moveProperty(state, tile, creditor);
  moveMoney(state, seat, creditor, cash);

  thaw(state, debtor);
  for (const { definition } of debtor.hand) state.discards.push(definition);
  debtor.hand.length = 0;
  debtor.jailCards = 0;
  debtor.jailTurn = 0;
  debtor.out = state.players.length - state.active + 1;
  linkActivePlayers(state);
  state.observer?.({
    type: 'bankrupt',
    seat,
    creditor,
    cash,
    properties,
    levels,
    mortgaged: mortgaged.toArray(),
    left: state.players.filter(({ out }) => out === 0).map((player) => player.seat),
  });

  if (debtor === state.current) state.stage = 'done';
  if (state.active === 1) finish(state, 'last');
}
