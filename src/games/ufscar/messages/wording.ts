import { TILES } from '../../../engine/ufscar/board.js';
import type { Card } from '../../../engine/ufscar/cards.js';
import type { Event } from '../../../engine/ufscar/events.js';
import { BANK } from '../../../engine/ufscar/state.js';
import { groupedIn, type Language } from '../../../ui/messages/language.js';
import { SCREEN } from './screen.js';
import { STORY } from './story.js';
import { TERMS } from './terms.js';

/** One match's players, tiles and events in one language. */
export class Wording {
  readonly terms: (typeof TERMS)[Language];
  readonly screen: (typeof SCREEN)[Language];
  readonly #story: (typeof STORY)[Language];
  readonly #names: readonly string[];
  readonly #lang: Language;

  /** `names` are by seat, and ready to print. */
  constructor(names: readonly string[], lang: Language) {
    this.terms = TERMS[lang];
    this.screen = SCREEN[lang];
    this.#story = STORY[lang];
    this.#names = names;
    this.#lang = lang;
  }

  money(amount: number): string {
    return `$${groupedIn(amount, this.#lang)}`;
  }

  /** A seat, or `BANK`. */
  name(seat: number): string {
    return seat === BANK ? this.terms.bank : this.#names[seat];
  }

  title(tile: number): string {
    return TILES[tile].name || this.terms.tiles[TILES[tile].type];
  }

  /** With its number, which is what a person types. */
  tile(tile: number): string {
    return `${this.title(tile)} (${tile})`;
  }

  /** A lot's colour, or else the kind of property. */
  group(tile: number): string {
    const { type, colour } = TILES[tile];
    return colour === undefined ? this.terms.tiles[type] : this.terms.colours[colour][0];
  }

  tell(event: Event): string {
    const story = this.#story;
    if (event.type === 'ended') return story[event.end](event.winners.map((seat) => this.name(seat)).join(', '));
    const who = this.name(event.seat);
    switch (event.type) {
      case 'turn':
        return story.turn(who, String(event.round));
      case 'rolled':
        return story.rolled(who, ...event.dice.map(String));
      case 'double':
      case 'freed':
        return story[event.type](who);
      case 'moved':
        return story.moved(who, this.tile(event.to));
      case 'salary':
      case 'collected':
        return story[event.type](who, this.money(event.amount));
      case 'bought':
      case 'declined':
      case 'cannotAfford':
        return story[event.type](who, this.tile(event.tile), this.money(event.amount));
      case 'noRent':
      case 'refused':
        return story[event.type](this.name(event.owner));
      case 'paid': {
        const why = this.terms.charges[event.charge];
        return story.paid(who, this.money(event.amount), this.name(event.creditor), why, this.money(event.cash));
      }
      case 'bankrupt':
        return this.#bankruptcy(event);
      case 'drew':
        return story.drew(who, this.#card(event.card));
      case 'offered':
      case 'traded':
        return story[event.type](who, this.name(event.owner), this.tile(event.tile), this.money(event.amount));
      case 'monopoly':
        return story.monopoly(who, this.group(event.tile));
      case 'monopolyLost':
        return story[event.houses > 0 ? 'housesLost' : 'monopolyLost'](who, this.group(event.tile));
      case 'built':
        return story.built(who, this.terms.buildings[event.building], this.tile(event.tile), this.money(event.amount));
      case 'jailed':
        return story[event.cause === 'doubles' ? 'thirdDouble' : 'jailed'](who);
      case 'stayedInJail':
        return story.stayedInJail(who, String(event.turn));
    }
  }

  #bankruptcy({ seat, creditor, charge, amount, cash, properties }: Event & { type: 'bankrupt' }): string {
    const debt = this.#story.bankrupt(
      this.name(seat),
      this.money(amount),
      this.terms.charges[charge],
      this.money(cash),
    );
    const goods = [this.money(cash), ...properties.map((tile) => this.tile(tile))];
    return `${debt} ${this.#story.inherited(this.name(creditor), goods.join(', '))}`;
  }

  #card({ kind, value }: Card): string {
    if (kind === 'goTo') return this.#story.goTo(this.tile(value));
    if (kind === 'step') return this.#story[value > 0 ? 'forward' : 'back'](String(Math.abs(value)));
    if (kind === 'cash') return this.#story[value > 0 ? 'collect' : 'pay'](this.money(Math.abs(value)));
    return this.#story[kind]();
  }
}
