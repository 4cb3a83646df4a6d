import { drawChance } from './chance.js';
import { drawChest } from './chest.js';
import { askFestival } from './festival.js';
import { sendToJail } from './jail.js';
import { offer } from './purchase.js';
import { chargeRent } from './rent.js';
import { BANK, type Player, type State } from './state.js';
import { askIncomeTax, chargeLuxuryTax } from './tax.js';

/** Does what the player's tile says. A run of chance cards always ends, as at most one in three leads to another. */
export function resolveTile(state: State, player: Player): void {
  switch (state.rules.tiles[player.tile].type) {
    case 'street':
    case 'railroad':
    case 'utility': {
      const owner = state.owners[player.tile];
      if (owner === BANK) offer(state, player);
      else if (owner !== player.seat) chargeRent(state, player);
      break;
    }
    case 'chance':
      if (drawChance(state, player)) resolveTile(state, player);
      break;
    case 'chest':
      drawChest(state, player);
      break;
    case 'festival':
      askFestival(state, player);
      break;
    case 'incomeTax':
      askIncomeTax(state, player);
      break;
    case 'luxuryTax':
      chargeLuxuryTax(state, player);
      break;
    case 'goToJail':
      sendToJail(state, player, 'tile');
      break;
  }
}
