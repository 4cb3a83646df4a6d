import type { Stream } from '../stream.js';
import type { Refusal } from './actions.js';
import { type Card, type CardKind, deal } from './cards.js';
import type { Player, State } from './state.js';

export function drawCard(state: State, player: Player): void {
  const stream = state.luck.cards;
  if (state.deck.length === 0) {
    const empty = state.deck;
    state.deck = stream.shuffle(state.discards);
    state.discards = empty;
  }
  // Hands hold at most 13 of the 15 cards, so there is always one to draw.
  const card = deal(state.deck.pop() as CardKind, stream);
  player.hand.push(card);
  state.observer?.({ type: 'drew', seat: player.seat, card });
}

export function checkHasCard({ hand }: Player, index: number): Refusal | undefined {
  return Number.isInteger(index) && index >= 0 && index < hand.length ? undefined : 'noSuchCard';
}

/** Moves a card from the hand to the discard pile. The hand keeps its order. */
export function giveUpCard(state: State, { hand }: Player, index: number): Card {
  const card = hand[index];
  for (let later = index + 1; later < hand.length; later++) hand[later - 1] = hand[later];
  hand.pop();
  state.discards.push(card.kind);
  return card;
}

export function discard(state: State, player: Player, index: number): undefined {
  const card = giveUpCard(state, player, index);
  state.observer?.({ type: 'discarded', seat: player.seat, card });
}

/** Deals afresh every card that a seat cannot see. Each hand and pile keeps its size. */
export function redealHidden(state: State, seat: number, stream: Stream): void {
  const hidden = stream.shuffle(hiddenCards(state, seat));
  let next = 0;
  for (const { seat: other, hand } of state.players) {
    if (other !== seat) for (let at = 0; at < hand.length; at++) hand[at] = deal(hidden[next++], stream);
  }
  for (let at = 0; at < state.deck.length; at++) state.deck[at] = hidden[next++];
  for (let at = 0; at < state.discards.length; at++) state.discards[at] = hidden[next++];
}

/** Taken from the list of all cards, so that no trace of where each lay can come through the shuffle. */
function hiddenCards({ allCards, players }: State, seat: number): CardKind[] {
  const cards = allCards.slice();
  for (const { kind } of players[seat].hand) {
    cards[cards.indexOf(kind)] = cards[cards.length - 1];
    cards.pop();
  }
  return cards;
}
