import {
  type Action,
  BUY,
  cardAction,
  DECLINE,
  END,
  FLAT_TAX,
  PASS,
  PAY_FINE,
  PERCENT_TAX,
  ROLL,
  type TileAction,
  USE_JAIL_CARD,
} from './actions.js';
import { check } from './apply.js';
import { needsTarget, targetsOf } from './skills.js';
import type { Player, State } from './state.js';

/** Every legal action, except that bids are a few sensible amounts, and a colour's buildings are offered once. */
export function candidatesOf(state: State): Action[] {
  const legal: Action[] = [];
  propose(state, state.asked, (action) => {
    if (check(state, action) === undefined) legal.push(action);
  });
  return legal;
}

type Offer = (action: Action) => void;

function propose(state: State, player: Player, offer: Offer): void {
  switch (state.question) {
    case 'start':
      offer(ROLL);
      if (player.jailTurn !== 0) [PAY_FINE, USE_JAIL_CARD].forEach(offer);
      if (!state.cardUsed) proposeCards(state, player, offer);
      proposeManaging(state, player, offer);
      break;
    case 'reroll':
    case 'finish':
      offer(state.question === 'finish' ? END : ROLL);
      proposeManaging(state, player, offer);
      break;
    case 'buy':
      [BUY, DECLINE].forEach(offer);
      break;
    case 'bid':
      offer(PASS);
      proposeBids(state, offer);
      break;
    case 'tax':
      [FLAT_TAX, PERCENT_TAX].forEach(offer);
      break;
    case 'festival':
      proposeOnEach('festival', player, offer);
      break;
    case 'discard':
      for (const card of player.hand.keys()) offer(cardAction('discard', card));
      break;
    case 'liquidate':
      proposeOnEach('mortgage', player, offer);
      proposeOnEach('sell', player, offer);
  }
}

function proposeOnEach(type: TileAction['type'], { holdings }: Player, offer: Offer): void {
  for (const tile of holdings.toArray()) offer({ type, tile });
}

function proposeManaging(state: State, { holdings }: Player, offer: Offer): void {
  const hasBuilt = holdings.hasAny(state.built);
  for (const tile of holdings.toArray()) {
    offer({ type: state.mortgaged.has(tile) ? 'redeem' : 'mortgage', tile });
    if (state.monopolised.has(tile)) offer({ type: 'build', tile });
    if (hasBuilt && holdings.and(state.rules.groups[tile]).first() === tile) offer({ type: 'sellBuildings', tile });
  }
}

function proposeCards(state: State, player: Player, offer: Offer): void {
  player.hand.forEach(({ kind }, card) => {
    if (!needsTarget(kind)) offer(cardAction('useCard', card));
    else for (const target of targetsOf(state, player, kind).toArray()) offer(cardAction('useCard', card, target));
  });
}

/** The least, a small and a large raise, and the lot's mortgage value and price: each once, from the lowest. */
function proposeBids({ highBid, lot, rules }: State, offer: Offer): void {
  const { price, mortgage } = rules.tiles[lot];
  const standing = Math.max(highBid, 0);
  const amounts = [standing + 10, standing + 50, mortgage, price];
  for (let amount = highBid + 1; amount < Infinity; amount = leastAbove(amount, amounts))
    offer({ type: 'bid', amount });
}

function leastAbove(floor: number, amounts: readonly number[]): number {
  let least = Infinity;
  for (const amount of amounts) if (amount > floor && amount < least) least = amount;
  return least;
}
