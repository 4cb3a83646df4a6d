import { TileSet } from '../tile-set.js';
import type { Refusal } from './actions.js';
import type { CardKind } from './cards.js';
import { isTile, setLevel } from './estate.js';
import { checkHasCard, giveUpCard } from './hand.js';
import { resolveTile } from './landing.js';
import { jump, moveForward, place } from './movement.js';
import type { Player, State } from './state.js';

export function needsTarget(kind: CardKind): boolean {
  return kind === 'teleport' || kind === 'lasso' || kind === 'demolition';
}

/** Whether the card may be used at all, its target aside. */
export function checkCardUsable(state: State, player: Player, index: number): Refusal | undefined {
  if (state.cardUsed) return 'oneCardATurn';
  const refusal = checkHasCard(player, index);
  if (refusal !== undefined || player.jailTurn === 0) return refusal;
  const { kind } = player.hand[index];
  return kind === 'move' || kind === 'teleport' || kind === 'lasso' ? 'cardInJail' : undefined;
}

export function checkUseCard(state: State, player: Player, card: number, target?: number): Refusal | undefined {
  const refusal = checkCardUsable(state, player, card);
  if (refusal !== undefined) return refusal;
  const { kind } = player.hand[card];
  if (!needsTarget(kind)) return undefined;
  // No seat's number is too high to be a tile's.
  return isTile(state, target) && targetsOf(state, player, kind).has(target) ? undefined : 'badTarget';
}

/** All that the card may be aimed at: seats for a lasso, and otherwise tiles. */
export function targetsOf(state: State, player: Player, kind: CardKind): TileSet {
  if (kind === 'demolition') return state.built.without(player.holdings);
  const targets = new TileSet();
  if (kind === 'teleport') {
    targets.addAll(state.rules.everywhere);
    targets.delete(player.tile);
  } else if (kind === 'lasso') {
    for (const other of state.players) if (isAhead(other, player)) targets.add(other.seat);
  }
  return targets;
}

function isAhead(opponent: Player, player: Player): boolean {
  return opponent.out === 0 && opponent.jailTurn === 0 && opponent.tile > player.tile;
}

export function useCard(state: State, player: Player, index: number, target = 0): undefined {
  const { seat } = player;
  const card = giveUpCard(state, player, index);
  state.cardUsed = true;
  state.observer?.({ type: 'usedCard', seat, card, target: needsTarget(card.kind) ? target : undefined });
  switch (card.kind) {
    case 'move':
      moveForward(state, player, card.value, 'moveCard');
      resolveTile(state, player);
      break;
    case 'discount':
      state.discount = card.value;
      break;
    case 'shield':
      state.shielded = true;
      break;
    case 'teleport':
      jump(state, player, target, 'teleport');
      resolveTile(state, player);
      break;
    case 'lasso':
      place(state, state.players[target], player.tile, 'lasso');
      break;
    case 'demolition': {
      const level = state.levels[target];
      setLevel(state, target, 0);
      state.observer?.({ type: 'demolished', seat, owner: state.owners[target], tile: target, level });
    }
  }
}
