import { isProperty, JAIL, TILES } from '../../engine/ufscar/board.js';
import type { Charge, Event } from '../../engine/ufscar/events.js';
import { BANK } from '../../engine/ufscar/state.js';
import type { BoardMap, Books, MapTile } from '../../sim/analysis/books.js';
import { GROUP_COLOURS } from '../../ui/report/svg.js';
import { TERMS } from './messages/terms.js';

const CAUSES: Record<Charge, string> = {
  rent: 'rent',
  incomeTax: 'tax',
  wealthTax: 'tax',
  bail: 'bail',
  card: 'cards',
};

export function mapOf(): BoardMap<Event> {
  const tiles = TILES.map(
    ({ name, type, colour }, tile): MapTile => ({
      name: name || TERMS.en.tiles[type],
      property: isProperty(tile) ? 'bought' : undefined,
      colour: colour && GROUP_COLOURS[colour],
    }),
  );
  return { tiles, currency: '$', watch: (books) => (event) => enter(books, event) };
}

function enter(books: Books, event: Event): void {
  switch (event.type) {
    case 'moved':
      books.land(event.to);
      break;
    case 'jailed':
      books.land(JAIL);
      break;
    case 'salary':
      books.pay(BANK, event.seat, event.amount, 'salary');
      break;
    case 'collected':
      books.pay(BANK, event.seat, event.amount, 'cards');
      break;
    case 'bought':
      books.pay(event.seat, BANK, event.amount, 'purchases', event.tile);
      break;
    case 'built':
      books.pay(event.seat, BANK, event.amount, 'buildings', event.tile);
      break;
    case 'traded':
      books.pay(event.seat, event.owner, event.amount, 'trades');
      break;
    case 'paid':
    case 'bankrupt': {
      const { seat, creditor, charge, tile } = event;
      const amount = event.type === 'paid' ? event.amount : event.cash;
      books.pay(seat, creditor, amount, CAUSES[charge], charge === 'rent' ? tile : undefined);
      break;
    }
  }
}
