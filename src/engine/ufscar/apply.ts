import type { Action, Refusal } from './actions.js';
import { build, demand, incomeTaxOf } from './estate.js';
import { payBail } from './landing.js';
import { check } from './legality.js';
import { BANK, type Player, type State } from './state.js';
import { answerOffer, answerSale, makeOffer } from './trade.js';
import { roll, runOn } from './turn.js';

export function apply(state: State, action: Action): Refusal | undefined {
  const refusal = check(state, action);
  if (refusal === undefined) {
    state.question = undefined;
    perform(state, state.players[state.actor], action);
    runOn(state);
  }
  return refusal;
}

function perform(state: State, player: Player, action: Action): void {
  switch (action.type) {
    case 'roll':
      roll(state, player);
      break;
    case 'end':
      state.stage = 'done';
      break;
    case 'buy':
    case 'decline':
      answerSale(state, player, action.type === 'buy');
      break;
    case 'flatTax':
    case 'percentTax': {
      const amount = incomeTaxOf(state, player, action.type === 'flatTax' ? 'flat' : 'percent');
      demand(state, player, BANK, amount, 'incomeTax');
      break;
    }
    case 'payBail':
      payBail(state, player);
      break;
    case 'build':
      build(state, player, action.tile);
      break;
    case 'offer':
      makeOffer(state, player, action);
      break;
    case 'accept':
    case 'refuse':
      answerOffer(state, player, action.type === 'accept');
      break;
  }
}
