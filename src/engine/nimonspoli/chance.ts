import { NO_TILE } from '../tile-set.js';
import type { ChanceCard } from './events.js';
import { sendToJail } from './jail.js';
import { jump, moveForward } from './movement.js';
import type { Player, State } from './state.js';

/** The get-out-of-jail card is last, so that the deck without it is the first three. */
export const CHANCE_CARDS: readonly ChanceCard[] = ['nearestStation', 'backThree', 'goToJail', 'jailFree'];

function deckSize({ rules, players }: State): number {
  const hasJailCard = rules.settings.jailFreeCard && players.every((player) => player.jailCards === 0);
  return hasJailCard ? CHANCE_CARDS.length : CHANCE_CARDS.length - 1;
}

/** Returns whether the card took the player to a tile that must now be resolved. */
export function drawChance(state: State, player: Player): boolean {
  const card = CHANCE_CARDS[state.luck.cards.below(deckSize(state))];
  const size = state.rules.tiles.length;
  state.observer?.({ type: 'chance', seat: player.seat, card });
  switch (card) {
    case 'nearestStation': {
      const station = state.rules.nextRailroad[player.tile];
      if (station === NO_TILE) return false;
      moveForward(state, player, (station - player.tile + size) % size, card);
      return true;
    }
    case 'backThree':
      jump(state, player, (player.tile - 3 + size) % size, card);
      return true;
    case 'goToJail':
      sendToJail(state, player, 'card');
      return false;
    case 'jailFree':
      player.jailCards++;
      return false;
  }
}
