import { type Action, type ActionDefinition, type CardAction, cardAction, MANAGING, QUESTIONS } from './actions.js';
import { check } from './apply.js';
import { isOwnMove } from './managing.js';
import type { Player, State } from './state.js';

type Offer = (action: Action) => void;

/** Every legal action, except that bids are a few sensible amounts, and a colour's buildings are offered once. */
export function candidatesOf(state: State): Action[] {
  const legal: Action[] = [];
  if (state.question === undefined) return legal;
  const offer: Offer = (action) => {
    if (check(state, action) === undefined) legal.push(action);
  };
  for (const answer of QUESTIONS[state.question].answers) {
    if (!MANAGING.includes(answer)) propose(state, state.asked, answer, offer);
  }
  if (isOwnMove(state)) proposeManaging(state, state.asked, offer);
  return legal;
}

function propose(state: State, player: Player, { type, subject }: ActionDefinition, offer: Offer): void {
  switch (subject) {
    case 'none':
      offer({ type } as Action);
      break;
    case 'tile':
      for (const tile of player.holdings.toArray()) offer({ type, tile } as Action);
      break;
    case 'amount':
      proposeBids(state, offer);
      break;
    case 'card':
      proposeCards(state, player, type as CardAction['type'], offer);
      break;
    default:
      subject satisfies never;
  }
}

/** Managing actions are listed tile by tile. */
function proposeManaging(state: State, { holdings }: Player, offer: Offer): void {
  const hasBuilt = holdings.hasAny(state.built);
  for (const tile of holdings.toArray()) {
    offer({ type: state.mortgaged.has(tile) ? 'redeem' : 'mortgage', tile });
    if (state.monopolised.has(tile)) offer({ type: 'build', tile });
    if (hasBuilt && holdings.and(state.rules.groups[tile]).first() === tile) offer({ type: 'sellBuildings', tile });
  }
}

function proposeCards(state: State, player: Player, type: CardAction['type'], offer: Offer): void {
  if (type === 'useCard' && state.cardUsed) return;
  player.hand.forEach(({ definition }, card) => {
    if (type === 'discard' || definition.target === 'none') offer(cardAction(type, card));
    else for (const target of definition.targets(state, player).toArray()) offer(cardAction(type, card, target));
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
