import { kit } from '../../../../agents/nimonspoli/kit.js';
import type { Event } from '../../../../engine/nimonspoli/events.js';
import type { Language } from '../../../../ui/messages/language.js';
import type { Sentence } from '../../../../ui/web/protocol.js';
import { narrate } from '../../messages/narration.js';
import type { News, Session } from '../../session/session.js';
import type { Line } from '../protocol.js';
import { PageWording } from '../wording.js';

/** Words something in every language. */
export type Say = (write: (words: PageWording, lang: Language) => string) => Sentence;

export function sayerOf({ setup, names }: Session): Say {
  const [en, id] = [new PageWording(setup, names, 'en'), new PageWording(setup, names, 'id')];
  return (write) => ({ en: write(en, 'en'), id: write(id, 'id') });
}

const LINES_KEPT = 80;

/** The latest of what has happened, told so that it gives away no hidden card. */
export class Story {
  readonly #say: Say;
  readonly #items: (Event | Sentence)[] = [];
  #dropped = 0;

  constructor(say: Say) {
    this.#say = say;
  }

  /** `mover` is the seat whose action brought the news. */
  add(news: readonly News[], mover: number): void {
    for (const item of news) {
      if (item.type === 'remark') this.#tellReplaced(mover, item.text);
      else this.#items.push(item);
    }
    this.#dropped += this.#items.splice(0, this.#items.length - LINES_KEPT).length;
  }

  alert(text: Sentence): void {
    this.#items.push(text);
  }

  linesFor(viewer: number): Line[] {
    return this.#items.map((item, at) => {
      const key = String(this.#dropped + at);
      if (!('type' in item)) return { key, kind: 'alert', text: item };
      const seat = 'seat' in item ? item.seat : undefined;
      const text = this.#say((words) => narrate(words, item, seat === viewer));
      return { key, kind: item.type === 'turn' ? 'turn' : 'event', seat, text };
    });
  }

  /** Why an agent failed is the agent's own text, which may list its hand, so only the terminal is told. */
  #tellReplaced(seat: number, inFull: string): void {
    console.warn(`warning: ${inFull}`);
    this.alert(this.#say((words) => words.text.story.replaced(words.name(seat), kit.standIn, words.page.seeTerminal)));
  }
}
