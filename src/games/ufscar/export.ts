import type { Action } from '../../engine/ufscar/actions.js';
import type { Event } from '../../engine/ufscar/events.js';
import { BANK } from '../../engine/ufscar/state.js';
import type { View } from '../../engine/ufscar/view.js';
import type { Layout } from '../../sim/analysis/rows.js';
import { mapOf } from './map.js';

const NAMES = mapOf().tiles.map(({ name }) => name);

/** Tiles are given by their names. What only a rare event has is left to `other`. */
export const LAYOUT: Layout<Event, Action, View> = {
  columns: {
    events: [
      'tile',
      'amount',
      'cash',
      'owner',
      'creditor',
      'cause',
      'card',
      'value',
      'die1',
      'die2',
      'from',
      'to',
      'seats',
    ],
    decisions: ['question', 'cash', 'tile', 'amount'],
  },

  event(event) {
    const { type } = event;
    switch (type) {
      case 'rolled':
        return { type, seat: event.seat, die1: event.dice[0], die2: event.dice[1] };
      case 'moved':
        return { ...event, tile: NAMES[event.to], from: event.from + 1, to: event.to + 1 };
      case 'drew':
        return { type, seat: event.seat, cause: event.deck, card: event.card.kind, value: event.card.value };
      case 'freed':
        return { type, seat: event.seat, cause: event.by };
      case 'ended':
        return { type, cause: event.end, seats: event.winners.map((seat) => seat + 1).join(' ') };
      case 'paid':
      case 'bankrupt': {
        const { charge, creditor, tile, ...rest } = event;
        const properties = 'properties' in event ? event.properties.map((lost) => NAMES[lost]) : undefined;
        const payee = creditor === BANK ? 'bank' : creditor + 1;
        return { ...rest, cause: charge, creditor: payee, tile: NAMES[tile], properties };
      }
      default:
        if (!('tile' in event)) return event;
        return { ...event, tile: NAMES[event.tile], owner: 'owner' in event ? event.owner + 1 : undefined };
    }
  },

  decision(action, { round, question, cash, lot, price }) {
    const offered = question === 'buy' || question === 'sell';
    const asked = { round, question, cash, action: action.type };
    if (offered) return { ...asked, tile: NAMES[lot], amount: price };
    if (action.type === 'offer') return { ...asked, tile: NAMES[action.tile], amount: action.amount };
    return action.type === 'build' ? { ...asked, tile: NAMES[action.tile] } : asked;
  },
};
