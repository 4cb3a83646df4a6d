import { HOTEL, type Tile } from '../../../engine/nimonspoli/board.js';
import { CARDS, type Card } from '../../../engine/nimonspoli/cards.js';
import type { NimonspoliSetup } from '../../../engine/nimonspoli/rules.js';
import { BANK, EVERYONE } from '../../../engine/nimonspoli/state.js';
import { printable } from '../../../support/text.js';
import type { Language } from '../../../ui/messages/language.js';
import { CARD_NAMES } from '../files/saves/save.js';
import { MESSAGES, type Messages } from './catalogue.js';
import { knownColour, TERMS } from './terms.js';

/** One match's players, tiles and cards in one language. All that it returns is `printable`. */
export class Wording {
  readonly text: Messages;
  readonly setup: NimonspoliSetup;
  readonly #names: readonly string[];

  /** `names` are by seat. `mark` may format each one, with a colour for example. */
  constructor(
    setup: NimonspoliSetup,
    names: readonly string[],
    lang: Language,
    mark: (name: string, seat: number) => string = String,
  ) {
    this.text = MESSAGES[lang];
    this.setup = setup;
    this.#names = names.map((name, seat) => mark(printable(name), seat));
  }

  get winBy(): 'cash' | 'wealth' {
    return this.setup.settings.winBy === 'wealth' ? 'wealth' : 'cash';
  }

  money(amount: number): string {
    return this.text.terms.money(amount);
  }

  /** A seat, `BANK` or `EVERYONE`. */
  name(seat: number): string {
    if (seat === BANK) return this.text.terms.bank;
    return seat === EVERYONE ? this.text.terms.everyone : this.#names[seat];
  }

  /** "a, b and c". */
  list(items: readonly string[]): string {
    if (items.length < 2) return items.join('');
    return `${items.slice(0, -1).join(', ')} ${this.text.terms.and} ${items.at(-1)}`;
  }

  round(round: number): string {
    const { MAX_TURN } = this.setup.settings;
    return this.text.terms.round(round, MAX_TURN >= 1 ? MAX_TURN : undefined);
  }

  /** How the match is won, once the last round has come. A saved game may stand past that round. */
  lastRoundNote(round: number): string | undefined {
    const { MAX_TURN } = this.setup.settings;
    return MAX_TURN >= 1 && round >= MAX_TURN ? this.text.table.lastRound[this.winBy] : undefined;
  }

  /** A special tile with its usual name, in either language, is named in the reader's. A board's own names stay. */
  tileName({ type, name }: Tile): string {
    const own = printable(name.replaceAll('_', ' '));
    if (type === 'street' || type === 'railroad' || type === 'utility') return own;
    const bare = (text: string): string => text.toLowerCase().replace(/^petak /, '');
    const isUsual = Object.values(TERMS).some(({ tileNames }) => bare(tileNames[type]) === bare(own));
    return isUsual ? this.text.terms.tileNames[type] : own;
  }

  /** Its name and its code. */
  tile(tile: number): string {
    const printed = this.setup.board.tiles[tile];
    return `${this.tileName(printed)} (${printable(printed.code)})`;
  }

  /** A property's colour, or its kind. */
  group({ type, colour }: Tile): string {
    const { terms } = this.text;
    if (type !== 'street') return type === 'railroad' ? terms.railroads : terms.utilities;
    const known = knownColour(colour);
    return known ? terms.colours[known][0] : printable(colour.replaceAll('_', ' '));
  }

  buildings(level: number): string {
    const { terms } = this.text;
    return level === 0 ? terms.bare : level === HOTEL ? terms.hotel : terms.houses(level);
  }

  card({ kind, value }: Card): string {
    if (CARDS[kind].values === undefined) return CARD_NAMES[kind];
    return `${CARD_NAMES[kind]} ${value}${kind === 'discount' ? '%' : ''}`;
  }

  effect({ kind, value }: Card): string {
    return this.text.story.effects[kind](value);
  }

  /** What a card is aimed at. */
  target({ kind }: Card, target: number): string {
    return CARDS[kind].target === 'seat' ? this.name(target) : this.tile(target);
  }
}
