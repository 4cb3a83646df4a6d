import type { Observer } from '../../engine/game.js';
import type { Charge, Event } from '../../engine/nimonspoli/events.js';
import { BANK, EVERYONE } from '../../engine/nimonspoli/state.js';
import type { Pay } from '../../sim/analysis/books.js';

const CAUSES: Record<Charge, string> = {
  rent: 'rent',
  incomeTax: 'tax',
  luxuryTax: 'tax',
  fine: 'fines',
  birthday: 'cards',
  doctor: 'cards',
  election: 'cards',
};

/** An observer of one match that calls `pay` whenever cash moves. `playing` has the seats that are not bankrupt. */
export function watchPayments(playing: Iterable<number>, pay: Pay): Observer<Event> {
  const active = new Set(playing);
  // The events that settle a charge name neither the tile whose rent it is nor, in a bankruptcy, the charge itself.
  let rented = 0;
  let owed: Charge = 'rent';
  const settle = (debtor: number, creditor: number, amount: number, charge: Charge): void => {
    const payees = creditor === EVERYONE ? [...active].filter((seat) => seat !== debtor) : [creditor];
    const tile = charge === 'rent' ? rented : undefined;
    for (const payee of payees) pay(debtor, payee, amount / payees.length, CAUSES[charge], tile);
  };

  return (event) => {
    switch (event.type) {
      case 'salary':
        return pay(BANK, event.seat, event.amount, 'salary');
      case 'tookPot':
        return pay(BANK, event.seat, event.amount, 'pot');
      case 'bought':
        return pay(event.seat, BANK, event.amount, 'purchases', event.tile);
      case 'auctionWon':
        return pay(event.seat, BANK, event.amount, 'auctions', event.tile);
      case 'built':
        return pay(event.seat, BANK, event.amount, 'buildings', event.tile);
      case 'soldBuildings':
        return pay(BANK, event.seat, event.amount, 'buildings');
      case 'sold':
        return pay(BANK, event.seat, event.amount, 'sales');
      case 'mortgaged':
        return pay(BANK, event.seat, event.amount, 'mortgages');
      case 'redeemed':
        return pay(event.seat, BANK, event.amount, 'mortgages');
      case 'rentDue':
        rented = event.tile;
        return;
      case 'inDebt':
        owed = event.charge;
        return;
      case 'paid':
        return settle(event.seat, event.creditor, event.amount, event.charge);
      case 'bankrupt':
        active.delete(event.seat);
        return settle(event.seat, event.creditor, event.cash, owed);
    }
  };
}
