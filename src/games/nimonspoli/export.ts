import type { Setup } from '../../engine/game.js';
import type { Action } from '../../engine/nimonspoli/actions.js';
import { CARDS, type Card } from '../../engine/nimonspoli/cards.js';
import type { Event } from '../../engine/nimonspoli/events.js';
import type { NimonspoliSetup } from '../../engine/nimonspoli/rules.js';
import { BANK, EVERYONE } from '../../engine/nimonspoli/state.js';
import type { View } from '../../engine/nimonspoli/view.js';
import type { Layout } from '../../sim/analysis/rows.js';

const COLUMNS = {
  events: [
    ...['tile', 'amount', 'cash', 'owner', 'creditor', 'cause', 'card', 'value', 'target', 'die1', 'die2'],
    ...['from', 'to', 'level', 'multiplier', 'seats'],
  ],
  decisions: ['question', 'cash', 'tile', 'amount', 'card', 'value', 'target'],
};

/** Tiles are given by their codes. What only a rare event has, such as a festival's old rent, is left to `other`. */
export function layoutOf(setup: Setup): Layout<Event, Action, View> {
  const codes = (setup as NimonspoliSetup).board.tiles.map(({ code }) => code);
  const targetOf = (card: Card | undefined, target: number | undefined): string | number | undefined => {
    const aim = card === undefined || target === undefined ? 'none' : CARDS[card.kind].target;
    return aim === 'none' ? undefined : aim === 'tile' ? codes[Number(target)] : Number(target) + 1;
  };

  function event(event: Event): object {
    const { type } = event;
    switch (type) {
      case 'rolled':
        return { type, seat: event.seat, die1: event.dice[0], die2: event.dice[1] };
      case 'moved': {
        const { seat, from, to, cause } = event;
        return { type, seat, tile: codes[to], from: from + 1, to: to + 1, cause };
      }
      case 'drew':
      case 'discarded':
      case 'usedCard': {
        const { seat, card } = event;
        const target = type === 'usedCard' ? targetOf(card, event.target) : undefined;
        return { type, seat, card: card.kind, value: card.value || undefined, target };
      }
      case 'bought':
      case 'declined':
      case 'cannotAfford':
      case 'auctionWon':
      case 'mortgaged':
      case 'redeemed':
        // The default case gives the same row, but these events are common, and spreading an object is slow.
        return { type, seat: event.seat, tile: codes[event.tile], amount: event.amount };
      case 'auction':
        return { type, tile: codes[event.tile], seats: seatList(event.order) };
      case 'ended':
        return { type, cause: event.end, seats: seatList(event.winners) };
      case 'passed':
        return { type, seat: event.seat, cause: event.asked ? 'choice' : 'forced' };
      case 'taxChosen':
        return { type, seat: event.seat, cause: event.choice, amount: event.amount, value: event.wealth };
      case 'shielded':
        return { type, seat: event.seat, cause: event.from };
      case 'freed':
        return { type, seat: event.seat, cause: event.by };
      case 'paid':
      case 'inDebt': {
        const { seat, creditor, charge, amount, cash } = event;
        return { type, seat, creditor: payee(creditor), cause: charge, amount, cash };
      }
      case 'bankrupt':
        return { ...event, creditor: payee(event.creditor), properties: event.properties.map((tile) => codes[tile]) };
      default:
        if (!('tile' in event)) return event;
        return { ...event, tile: codes[event.tile], owner: 'owner' in event ? event.owner + 1 : undefined };
    }
  }

  function decision(action: Action, view: View): object {
    const { round, question, cash, lot } = view;
    const card = 'card' in action ? view.card(Number(action.card)) : undefined;
    const offered = question === 'buy' || question === 'bid' ? lot : undefined;
    const tile = 'tile' in action ? action.tile : offered;
    return {
      round,
      question,
      cash,
      action: action.type,
      tile: tile === undefined ? undefined : codes[tile],
      amount: 'amount' in action ? action.amount : undefined,
      card: card?.kind,
      value: card?.value || undefined,
      target: action.type === 'useCard' ? targetOf(card, action.target) : undefined,
    };
  }

  return { columns: COLUMNS, event, decision };
}

function payee(creditor: number): string | number {
  return creditor === BANK ? 'bank' : creditor === EVERYONE ? 'everyone' : creditor + 1;
}

function seatList(seats: readonly number[]): string {
  return seats.map((seat) => seat + 1).join(' ');
}
