import type { Stream } from '../stream.js';

export type Card = Readonly<
  /** A tile to go to, steps forward (or back, if negative), or cash to collect (or pay, if negative). */
  { kind: 'goTo' | 'step' | 'cash'; value: number } | { kind: 'nearestStation' | 'nearestUtility' | 'jail'; value: 0 }
>;

export type DeckName = 'chest' | 'chance';

function cards(kind: Card['kind'], values = [0]): Card[] {
  return values.map((value) => Object.freeze({ kind, value }) as Card);
}

export const CARDS: Readonly<Record<DeckName, readonly Card[]>> = {
  chest: [
    ...cards('goTo', [6, 13, 23, 39]),
    ...cards('step', [2, -4]),
    ...cards('nearestUtility'),
    ...cards('jail'),
    ...cards('cash', [200, 100, 100, 25, 10, -45, -75, -100]),
  ],
  chance: [
    ...cards('goTo', [0, 3, 16, 32]),
    ...cards('step', [5, -3]),
    ...cards('nearestStation'),
    ...cards('jail'),
    ...cards('cash', [200, 150, 100, 75, 50, -40, -50, -50]),
  ],
};

/** Shuffled once and then cycled, so the order never changes and copies of a match can share it. */
export interface Deck {
  readonly order: readonly Card[];
  drawn: number;
}

export function shuffledDeck(name: DeckName, stream: Stream): Deck {
  return { order: stream.shuffle(CARDS[name].slice()), drawn: 0 };
}

export function draw(deck: Deck): Card {
  return deck.order[deck.drawn++ % deck.order.length];
}

/**
 * The deck as someone at the table might imagine it. Everyone has seen the cards drawn so far, and knows when they will
 * come round again. The rest are shuffled from the printed order, so that the true one leaves no trace.
 */
export function redealt(name: DeckName, { order, drawn }: Deck, stream: Stream): Deck {
  if (drawn >= order.length) return { order, drawn };
  const seen = order.slice(0, drawn);
  const unseen = CARDS[name].filter((card) => !seen.includes(card));
  return { order: seen.concat(stream.shuffle(unseen)), drawn };
}
