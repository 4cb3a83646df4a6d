import { CARD_KINDS, type Card, type CardKind, FULL_DECK } from '../../../../engine/nimonspoli/cards.js';
import { quoted, sameWord } from '../../../../support/text.js';
import { CARD_NAMES, JAIL_CARD_NAMES, MAX_CARDS, MAX_JAIL_CARDS, MAX_ROUND, valueLimit } from './save.js';
import type { Words } from './words.js';

/** A value and a duration. */
const MOST_NUMBERS = 2;

export function readHand(words: Words, name: string): { hand: Card[]; jailCards: number } {
  const cards = words.list(`cards that ${quoted(name)} holds`, 0, MAX_CARDS, () => {
    const kind = readKind(words);
    const limit = kind === undefined ? 0 : valueLimit(kind);
    if (kind === undefined || limit === 0) {
      skipNumbers(words, MOST_NUMBERS);
      return kind && { kind, value: 0 };
    }
    if (words.atLineEnd) words.refuse('missing', `a ${CARD_NAMES[kind]} in a hand needs its value on the same line`);
    const value = words.whole(`the value of a ${CARD_NAMES[kind]}`, 0, limit);
    skipNumbers(words, MOST_NUMBERS - 1);
    return { kind, value };
  });
  const hand = cards.filter((card) => card !== undefined);
  const jailCards = cards.length - hand.length;
  if (jailCards > MAX_JAIL_CARDS)
    words.refuse('badCount', `a hand holds at most ${MAX_JAIL_CARDS} get-out-of-jail cards`);
  return { hand, jailCards };
}

/** A card gets its value when it is dealt, so one written in the deck is ignored. */
export function readDeck(words: Words): CardKind[] {
  const cards = words.list('cards in the deck', 0, MAX_CARDS, () => {
    const kind = readKind(words);
    skipNumbers(words, MOST_NUMBERS);
    if (kind === undefined) words.warn('a get-out-of-jail card is no skill card, so it is left out of the deck');
    return kind;
  });
  return cards.filter((kind) => kind !== undefined);
}

/** A skill card's kind, or `undefined` for a get-out-of-jail card. */
function readKind(words: Words): CardKind | undefined {
  const word = words.word('a card');
  const kind = CARD_KINDS.find((known) => sameWord(CARD_NAMES[known], word));
  if (kind !== undefined || JAIL_CARD_NAMES.some((name) => sameWord(name, word))) return kind;
  return words.refuseWord('unknownName', `unknown card ${quoted(word)}`);
}

function skipNumbers(words: Words, most: number): void {
  for (let taken = 0; taken < most && words.numberFollowsOnLine; taken++) {
    words.whole("a card's number", -MAX_ROUND, MAX_ROUND);
  }
  words.endRecord('a card');
}

/** The cards that bring those present up to a full deck. */
export function missingCards(present: readonly CardKind[]): CardKind[] {
  const missing = [...FULL_DECK];
  for (const kind of present) if (missing.includes(kind)) missing.splice(missing.indexOf(kind), 1);
  return missing.slice(0, Math.max(0, FULL_DECK.length - present.length));
}
