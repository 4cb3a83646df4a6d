import type { TileSet } from '../tile-set.js';
import {
  ACCEPT,
  type Action,
  BUY,
  DECLINE,
  END,
  FLAT_TAX,
  PAY_BAIL,
  PERCENT_TAX,
  type Question,
  REFUSE,
  type Refusal,
  ROLL,
} from './actions.js';
import { PROPERTIES, TILES } from './board.js';
import { checkBuild } from './estate.js';
import { checkBail } from './landing.js';
import type { Player, State } from './state.js';
import { checkAmount, checkWanted } from './trade.js';

/** Why the action would be refused. It may be anything at all, since agents make mistakes. */
export function check(state: State, action: Action): Refusal | undefined {
  const { question } = state;
  if (question === undefined) return 'gameOver';
  const player = state.players[state.actor];

  switch (action?.type) {
    case 'roll':
      return checkBeforeRoll(question);
    case 'end':
      if (question === 'finish') return undefined;
      return question === 'roll' ? 'mustRoll' : 'notNow';
    case 'buy':
    case 'decline':
      return question === 'buy' ? undefined : 'notNow';
    case 'flatTax':
    case 'percentTax':
      return question === 'tax' ? undefined : 'notNow';
    case 'accept':
    case 'refuse':
      return question === 'sell' ? undefined : 'notNow';
    case 'payBail':
      return checkBeforeRoll(question) ?? checkBail(state, player);
    case 'build':
      return isFreeMove(question) ? checkBuild(state, player, action.tile) : 'notNow';
    case 'offer':
      if (!isFreeMove(question)) return 'notNow';
      return checkWanted(state, player, action.tile) ?? checkAmount(player, action.amount);
    default:
      return 'unknownAction';
  }
}

/** Whether the turn's player is to move, with no side question open. */
export function isFreeMove(question: Question | undefined): boolean {
  return question === 'roll' || question === 'finish';
}

function checkBeforeRoll(question: Question): Refusal | undefined {
  if (question === 'roll') return undefined;
  return question === 'finish' ? 'alreadyRolled' : 'notNow';
}

/** The lots that the player could build on in a free move. */
export function buildableBy(state: State, player: Player): number[] {
  return allowed(state.monopolised, checkBuild, state, player);
}

/** The properties that the player could make an offer for in a free move. */
export function offerableBy(state: State, player: Player): number[] {
  return player.cash > 0 ? allowed(PROPERTIES, checkWanted, state, player) : [];
}

function allowed(among: TileSet, checkTile: typeof checkBuild, state: State, player: Player): number[] {
  const tiles: number[] = [];
  for (const rest = among.copy(); !rest.isEmpty; ) {
    const tile = rest.takeFirst();
    if (checkTile(state, player, tile) === undefined) tiles.push(tile);
  }
  return tiles;
}

/** Every legal action, except that offers are of a property's price and of twice that. */
export function candidatesOf(state: State): Action[] {
  if (state.question === undefined) return [];
  if (state.question === 'buy') return [BUY, DECLINE];
  if (state.question === 'tax') return [FLAT_TAX, PERCENT_TAX];
  if (state.question === 'sell') return [ACCEPT, REFUSE];

  const player = state.players[state.actor];
  const actions: Action[] = [state.question === 'roll' ? ROLL : END];
  if (check(state, PAY_BAIL) === undefined) actions.push(PAY_BAIL);
  for (const tile of buildableBy(state, player)) actions.push({ type: 'build', tile });
  for (const tile of offerableBy(state, player)) {
    const { price } = TILES[tile];
    if (price <= player.cash) actions.push({ type: 'offer', tile, amount: price });
    if (2 * price <= player.cash) actions.push({ type: 'offer', tile, amount: 2 * price });
  }
  return actions;
}
