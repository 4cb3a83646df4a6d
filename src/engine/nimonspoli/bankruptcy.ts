import { finish } from './ending.js';
import { moveProperty } from './estate.js';
import { moveMoney } from './money.js';
import { BANK, closeRanks, type Player, type State } from './state.js';

/** A player takes all as it is. What the Bank takes is auctioned, if the game goes on. */
export function goBankrupt(state: State, debtor: Player, creditor: number): void {
  const { seat, cash } = debtor;
  const properties = debtor.holdings.toArray();
  if (creditor === BANK) state.lotsToCome.addAll(debtor.holdings);
  for (const tile of properties) moveProperty(state, tile, creditor);
  moveMoney(state, seat, creditor, cash);

  for (const card of debtor.hand) state.discards.push(card.kind);
  debtor.hand.length = 0;
  debtor.jailCards = 0;
  debtor.jailTurn = 0;
  debtor.out = state.players.length - state.active + 1;
  closeRanks(state);
  state.observer?.({ type: 'bankrupt', seat, creditor, cash, properties });

  if (debtor === state.current) state.stage = 'done';
  if (state.active === 1) finish(state, 'last');
}
