import { CARD_KINDS, type Card, type CardKind, deckOf } from '../../../../engine/nimonspoli/cards.js';
import type { Position } from '../../../../engine/nimonspoli/position.js';
import type { Settings } from '../../../../engine/nimonspoli/settings.js';
import { plural, quoted, sameWord } from '../../../../support/text.js';
import type { SaveReader } from './reader.js';
import { CARD_NAMES, JAIL_CARD_NAMES, MAX_CARDS, MAX_JAIL_CARDS, MAX_ROUND, mostCards, valueLimit } from './save.js';

/** A value and a duration. */
const MOST_NUMBERS = 2;

export function readHand(reader: SaveReader, name: string): { hand: Card[]; jailCards: number } {
  const cards = reader.list(`cards that ${quoted(name)} holds`, 0, MAX_CARDS, () => {
    const kind = readKind(reader);
    const limit = kind === undefined ? 0 : valueLimit(kind);
    if (kind === undefined || limit === 0) {
      skipNumbers(reader, MOST_NUMBERS);
      return kind && { kind, value: 0 };
    }
    if (reader.atLineEnd) reader.refuse('missing', `a ${CARD_NAMES[kind]} in a hand needs its value on the same line`);
    const value = reader.whole(`the value of a ${CARD_NAMES[kind]}`, 0, limit);
    skipNumbers(reader, MOST_NUMBERS - 1);
    return { kind, value };
  });
  const hand = cards.filter((card) => card !== undefined);
  const jailCards = cards.length - hand.length;
  if (jailCards > MAX_JAIL_CARDS)
    reader.refuse('badCount', `a hand holds at most ${MAX_JAIL_CARDS} get-out-of-jail cards`);
  return { hand, jailCards };
}

/** A card gets its value when it is dealt, so one written in the deck is ignored. */
export function readDeck(reader: SaveReader): CardKind[] {
  const cards = reader.list('cards in the deck', 0, MAX_CARDS, () => {
    const kind = readKind(reader);
    skipNumbers(reader, MOST_NUMBERS);
    if (kind === undefined) reader.warn('a get-out-of-jail card is no skill card, so it is left out of the deck');
    return kind;
  });
  return cards.filter((kind) => kind !== undefined);
}

/** A skill card's kind, or `undefined` for a get-out-of-jail card. */
function readKind(reader: SaveReader): CardKind | undefined {
  const word = reader.word('a card');
  const kind = CARD_KINDS.find((known) => sameWord(CARD_NAMES[known], word));
  if (kind !== undefined || JAIL_CARD_NAMES.some((name) => sameWord(name, word))) return kind;
  return reader.refuseWord('unknownName', `unknown card ${quoted(word)}`);
}

function skipNumbers(reader: SaveReader, most: number): void {
  for (let taken = 0; taken < most && reader.numberFollowsOnLine; taken++) {
    reader.whole("a card's number", -MAX_ROUND, MAX_ROUND);
  }
  reader.endRecord('a card');
}

type Cards = Pick<Position, 'players' | 'deck' | 'discards'>;

/**
 * Brings the cards of a save, which was made under the settings `was`, to the deck of the settings `now`. Those that
 * the file does not place are in the discard pile.
 */
export function fitCards(reader: SaveReader, saved: Cards, was: Settings, now: Settings): Cards {
  const count = kindsIn(saved).length;
  const excess = `there are ${count} skill cards in all, where the game has ${deckOf(was).length}`;
  if (count > mostCards(was)) reader.refuse('badCount', excess);
  if (count > deckOf(was).length) reader.warn(`${excess}; they are all kept`);

  let cards = withMissingCards(saved, was);
  for (const kind of CARD_KINDS) {
    const copies = now[`cards.${kind}`];
    if (copies !== was[`cards.${kind}`]) cards = withCopies(reader, cards, kind, copies);
  }
  return withMissingCards(cards, now);
}

function kindsIn({ players, deck, discards }: Cards): CardKind[] {
  return [...players.flatMap(({ hand }) => hand.map(({ kind }) => kind)), ...deck, ...discards];
}

function withMissingCards(cards: Cards, settings: Settings): Cards {
  const present = kindsIn(cards);
  const missing = deckOf(settings);
  const room = Math.max(0, missing.length - present.length);
  for (const kind of present) if (missing.includes(kind)) missing.splice(missing.indexOf(kind), 1);
  return { ...cards, discards: [...cards.discards, ...missing.slice(0, room)] };
}

/** A card is taken from a hand only when the piles have none left to give. */
function withCopies(reader: SaveReader, cards: Cards, kind: CardKind, copies: number): Cards {
  let left = copies;
  const stays = (card: CardKind): boolean => card !== kind || left-- > 0;
  const players = cards.players.map((player) => ({ ...player, hand: player.hand.filter((card) => stays(card.kind)) }));
  if (left < 0) reader.warn(`cards.${kind} is ${copies}, so the hands lose ${plural(-left, CARD_NAMES[kind])}`);
  const [deck, discards] = [cards.deck.filter(stays), cards.discards.filter(stays)];
  return { players, deck, discards: [...discards, ...Array<CardKind>(Math.max(0, left)).fill(kind)] };
}
