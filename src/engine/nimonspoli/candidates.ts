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
  if (state.question === undefined) return [];
  return proposals(state, state.asked).filter((action) => check(state, action) === undefined);
}

function proposals(state: State, player: Player): Action[] {
  switch (state.question) {
    case 'start':
      return [ROLL, PAY_FINE, USE_JAIL_CARD, ...cardUses(state, player), ...managing(state, player)];
    case 'reroll':
      return [ROLL, ...managing(state, player)];
    case 'finish':
      return [END, ...managing(state, player)];
    case 'buy':
      return [BUY, DECLINE];
    case 'bid':
      return [PASS, ...bids(state)];
    case 'tax':
      return [FLAT_TAX, PERCENT_TAX];
    case 'festival':
      return onEach('festival', player.holdings.toArray());
    case 'discard':
      return player.hand.map((_, card) => cardAction('discard', card));
    default: {
      const tiles = player.holdings.toArray();
      return [...onEach('mortgage', tiles), ...onEach('sell', tiles)];
    }
  }
}

function onEach(type: TileAction['type'], tiles: number[]): Action[] {
  return tiles.map((tile) => ({ type, tile }));
}

function managing(state: State, { holdings }: Player): Action[] {
  const actions: Action[] = [];
  for (const tile of holdings.toArray()) {
    actions.push({ type: state.mortgaged.has(tile) ? 'redeem' : 'mortgage', tile });
    if (state.monopolised.has(tile)) actions.push({ type: 'build', tile });
    if (holdings.and(state.rules.groups[tile]).first() === tile) actions.push({ type: 'sellBuildings', tile });
  }
  return actions;
}

function cardUses(state: State, player: Player): Action[] {
  const actions: Action[] = [];
  if (state.cardUsed) return actions;
  player.hand.forEach(({ kind }, card) => {
    if (!needsTarget(kind)) actions.push(cardAction('useCard', card));
    else
      for (const target of targetsOf(state, player, kind).toArray()) actions.push(cardAction('useCard', card, target));
  });
  return actions;
}

/** The least, a small and a large raise, and the lot's mortgage value and price. */
function bids({ highBid, lot, rules }: State): Action[] {
  const { price, mortgage } = rules.tiles[lot];
  const standing = Math.max(highBid, 0);
  const amounts = new Set([highBid + 1, standing + 10, standing + 50, mortgage, price]);
  return [...amounts].sort((a, b) => a - b).map((amount) => ({ type: 'bid', amount }));
}
