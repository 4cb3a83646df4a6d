import type { Action, Refusal } from './actions.js';
import { bid, pass } from './auction.js';
import { build, sellBuildings } from './building.js';
import { liquidate } from './debt.js';
import { holdFestival } from './festival.js';
import { discard } from './hand.js';
import { useJailCard } from './jail.js';
import { check } from './legality.js';
import { mortgage, redeem } from './mortgage.js';
import { buy, decline } from './purchase.js';
import { useCard } from './skills.js';
import type { Player, State } from './state.js';
import { chargeIncomeTax } from './tax.js';
import { chargeFine, roll, runOn } from './turn.js';

export function apply(state: State, action: Action): Refusal | undefined {
  const refusal = check(state, action);
  if (refusal !== undefined) return refusal;
  if (state.question !== 'discard') state.acted = true;
  state.question = undefined;
  perform(state, state.players[state.actor], action);
  runOn(state);
  return undefined;
}

function perform(state: State, player: Player, action: Action): void {
  switch (action.type) {
    case 'bid':
      bid(state, player, action.amount);
      break;
    case 'pass':
      pass(state, player);
      break;
    case 'roll':
      roll(state, player);
      break;
    case 'end':
      state.stage = 'done';
      break;
    case 'useCard':
      useCard(state, player, action);
      break;
    case 'buy':
      buy(state, player);
      break;
    case 'decline':
      decline(state, player);
      break;
    case 'mortgage':
      if (state.debt > 0) {
        liquidate(state, player, 'mortgage', action.tile);
        break;
      }
      mortgage(state, player, action.tile);
      state.managed++;
      break;
    case 'sell':
      liquidate(state, player, 'sell', action.tile);
      break;
    case 'redeem':
      redeem(state, player, action.tile);
      state.managed++;
      break;
    case 'build':
      build(state, player, action.tile);
      state.managed++;
      break;
    case 'sellBuildings':
      sellBuildings(state, player, action.tile);
      state.managed++;
      break;
    case 'discard':
      discard(state, player, action.card);
      break;
    case 'festival':
      holdFestival(state, player, action.tile);
      break;
    case 'flatTax':
      chargeIncomeTax(state, player, 'flat');
      break;
    case 'percentTax':
      chargeIncomeTax(state, player, 'percent');
      break;
    case 'payFine':
      chargeFine(state, player);
      break;
    case 'useJailCard':
      useJailCard(state, player);
      break;
  }
}
