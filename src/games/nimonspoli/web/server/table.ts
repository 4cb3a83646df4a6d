import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { kit } from '../../../../agents/nimonspoli/kit.js';
import { InputError } from '../../../../support/errors.js';
import { unknownName } from '../../../../support/nearest.js';
import type { Language } from '../../../../ui/messages/language.js';
import { WEB } from '../../../../ui/messages/page.js';
import type { PlayerChoice } from '../../../../ui/session/players.js';
import { type Frame, SLOT_TAKEN, STALE } from '../../../../ui/web/protocol.js';
import { bodyOf, checked, langOf, REQUESTS, type SlotChoice, stale } from '../../../../ui/web/server/requests.js';
import { MESSAGES } from '../../messages/catalogue.js';
import { USUAL_STRATEGY } from '../../session/seats.js';
import type { Opening } from '../worker/opening.js';
import { LiveMatch } from './live-match.js';
import type { Slots } from './slots.js';

export interface TableOptions extends Pick<Opening, 'setup' | 'config' | 'set'> {
  /** The agents that the command line gave. */
  readonly trusted: readonly string[];
  readonly slots: Slots;
  /** For each match in turn. It would give the hands away, so a page neither chooses nor learns it. */
  nextSeed(): string;
}

/** The server's one table, which has a match on it or none. */
export class Table {
  /** The strategies that a page may seat. */
  readonly agents: readonly string[];
  readonly #options: TableOptions;
  #match: LiveMatch | undefined;
  #opening = false;

  constructor(options: TableOptions) {
    this.#options = options;
    this.agents = [...new Set([...options.trusted, USUAL_STRATEGY, ...Object.keys(kit.agents)])];
  }

  routes(): Hono {
    const { slots } = this.#options;
    return new Hono()
      .get('/', (c) => c.json(this.#match?.frame ?? null))
      .get('/slots', (c) => c.json(slots.list()))
      .get('/log', (c) => {
        const { count, before } = checked(REQUESTS.log, c.req.query());
        return c.json(this.#named(this.#match?.id, langOf(c)).log(count, before, langOf(c)));
      })
      .post('/start', async (c) => {
        const { players } = await bodyOf(c, REQUESTS.start);
        return c.json(await this.open({ players: players.map((player) => this.#choiceOf(player)), lang: langOf(c) }));
      })
      .post('/load', async (c) => {
        const [{ slot: name }, lang] = [await bodyOf(c, REQUESTS.load), langOf(c)];
        return c.json(await this.open({ save: { path: slots.pathToRead(name, lang), name }, lang }));
      })
      .post('/order', async (c) => {
        const { match, version, order } = await bodyOf(c, REQUESTS.order);
        return c.json(await this.#named(match, langOf(c)).obey(order, langOf(c), version));
      })
      .post('/save', async (c) => {
        const [{ match, slot }, lang] = [await bodyOf(c, REQUESTS.save), langOf(c)];
        const live = this.#named(match, lang);
        return c.json(await live.obey({ type: 'save', path: this.#pathFor(slot, lang), name: slot.name }, lang));
      })
      .post('/quit', async (c) => {
        const [{ match, slot }, lang] = [await bodyOf(c, REQUESTS.quit), langOf(c)];
        const live = this.#named(match, lang);
        if (slot !== undefined) live.keep(this.#pathFor(slot, lang));
        await this.close();
        return c.json(null);
      });
  }

  /** Refused while a match is being played, since that would be lost. */
  async open(how: Pick<Opening, 'players' | 'save' | 'lang'>): Promise<Frame> {
    if (this.#opening || this.#match?.over === false) {
      throw new HTTPException(STALE, { message: WEB[how.lang].tableTaken });
    }
    const { setup, config, set, trusted, nextSeed } = this.#options;
    this.#opening = true;
    try {
      const match = await LiveMatch.open({ setup, config, set, trusted, seed: nextSeed(), ...how });
      await this.close();
      this.#match = match;
      return match.frame;
    } finally {
      this.#opening = false;
    }
  }

  /** Keeps a match that is not over in a new slot, and returns the path. */
  rescue(): string | undefined {
    if (this.#match?.over !== false) return undefined;
    for (let number = 1; ; number++) {
      const path = this.#options.slots.pathToWrite(number === 1 ? 'rescue' : `rescue-${number}`, false, 'en');
      if (path === undefined) continue;
      this.#match.keep(path);
      return path;
    }
  }

  async close(): Promise<void> {
    const match = this.#match;
    this.#match = undefined;
    await match?.end();
  }

  #named(id: string | undefined, lang: Language): LiveMatch {
    if (this.#match === undefined) throw new InputError(MESSAGES[lang].shell.noGameYet);
    if (this.#match.id !== id) throw stale(lang);
    return this.#match;
  }

  #choiceOf(player: { name: string } | { agent: string }): PlayerChoice {
    if ('name' in player) return { com: false, name: player.name.trim() };
    if (!this.agents.includes(player.agent)) throw unknownName('agent', player.agent, this.agents);
    return { com: true, agent: player.agent };
  }

  #pathFor({ name, overwrite }: SlotChoice, lang: Language): string {
    const path = this.#options.slots.pathToWrite(name, overwrite, lang);
    if (path === undefined) throw new HTTPException(SLOT_TAKEN, { message: MESSAGES[lang].shell.overwrite(name) });
    return path;
  }
}
