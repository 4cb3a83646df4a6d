import type { Tile } from '../../../engine/nimonspoli/board.js';
import { CARD_KINDS, CARDS } from '../../../engine/nimonspoli/cards.js';
import type { NimonspoliSetup } from '../../../engine/nimonspoli/rules.js';
import type { Language } from '../../../ui/messages/language.js';
import { CARD_NAMES } from '../files/saves/save.js';
import { Wording } from '../messages/wording.js';
import { PAGE_TEXT, type PageText } from './messages.js';

/** The game's words as the browser has them, with the page's own beside them. */
export class PageWording extends Wording {
  readonly page: PageText;

  constructor(setup: NimonspoliSetup, names: readonly string[], lang: Language) {
    super(setup, names, lang);
    this.page = PAGE_TEXT[lang];
  }

  /** What stopping on a tile does under this match's rules. A property has its deed instead. */
  explain({ type }: Tile): string | undefined {
    const { settings } = this.setup;
    const { tiles } = this.page;
    const money = (amount: number): string => this.money(amount);
    const toPot = settings.parkingPot ? ` ${tiles.toPot}` : '';
    switch (type) {
      case 'street':
      case 'railroad':
      case 'utility':
        return undefined;
      case 'go':
        return tiles.go(money(settings.GO_SALARY));
      case 'jail':
        return tiles.jail(money(settings.JAIL_FINE));
      case 'parking':
        return settings.parkingPot ? tiles.pot : tiles.parking;
      case 'incomeTax':
        return tiles.incomeTax(money(settings.PPH_FLAT), settings.PPH_PERSENTASE) + toPot;
      case 'luxuryTax':
        return tiles.luxuryTax(money(settings.PBM_FLAT)) + toPot;
      case 'chance':
        return tiles.chance + (settings.jailFreeCard ? ` ${tiles.jailFree}` : '');
      case 'chest':
        return tiles.chest(money(settings.birthday), money(settings.doctor), money(settings.election));
      default:
        return tiles[type];
    }
  }

  /** How to win and how to play, under this match's rules. */
  rules(): string[] {
    const { MAX_TURN, auctions, parkingPot, handLimit } = this.setup.settings;
    const { rules, tiles } = this.page;
    return [
      MAX_TURN >= 1 ? rules.limit(MAX_TURN, rules.winBy[this.winBy]) : rules.noLimit,
      `${rules.turn} ${auctions ? rules.auctions : rules.noAuctions}`,
      rules.building,
      ...(parkingPot ? [tiles.pot] : []),
      rules.cards(this.text.terms.cards(handLimit)),
    ];
  }

  /** Each kind of skill card in this match's deck: how many there are, and what one does. */
  deck(): [copies: string, effect: string][] {
    return CARD_KINDS.flatMap((kind) => {
      const copies = this.setup.settings[`cards.${kind}`];
      const { dealt } = CARDS[kind];
      const effect = this.effect(dealt[Math.floor(dealt.length / 2)].card);
      if (copies === 0) return [];
      return [
        [`${copies}\u00a0×\u00a0${CARD_NAMES[kind]}`, dealt.length > 1 ? this.page.rules.example(effect) : effect],
      ];
    });
  }
}
