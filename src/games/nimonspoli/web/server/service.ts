import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import * as z from 'zod';
import { kit } from '../../../../agents/nimonspoli/kit.js';
import { actionTypesWith } from '../../../../engine/nimonspoli/actions.js';
import type { NimonspoliSetup } from '../../../../engine/nimonspoli/rules.js';
import { unknownName } from '../../../../support/nearest.js';
import { printable, shellWord } from '../../../../support/text.js';
import type { ServeOptions, Service } from '../../../../ui/front.js';
import type { Language } from '../../../../ui/messages/language.js';
import type { PlayerChoice } from '../../../../ui/session/players.js';
import { STALE } from '../../../../ui/web/protocol.js';
import { bodyOf, checked, counted, langOf, shortText, stale } from '../../../../ui/web/server/requests.js';
import { readBoard } from '../../files/board-folder.js';
import { MESSAGES } from '../../messages/catalogue.js';
import { USUAL_STRATEGY } from '../../session/seats.js';
import { PAGE_TEXT } from '../messages.js';
import { type Frame, type Lobby, momentOf, NAME_TAKEN, type SaveTarget } from '../protocol.js';
import type { MatchOptions } from '../worker/tasks.js';
import { LiveMatch, openThread, throwAsRefusal } from './live-match.js';
import { SaveFolder } from './save-folder.js';

// These check only a request's shape. The engine decides whether it is legal.

const faceSchema = z.int().min(1).max(6);

const actionSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.enum(actionTypesWith('none')) }),
  z.strictObject({ type: z.enum(actionTypesWith('tile')), tile: z.int() }),
  z.strictObject({ type: z.enum(actionTypesWith('amount')), amount: z.number() }),
  z.strictObject({ type: z.enum(actionTypesWith('card')), card: z.int(), target: z.int().optional() }),
]);

const requestSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('act'), action: actionSchema }),
  z.strictObject({ type: z.literal('dice'), faces: z.tuple([faceSchema, faceSchema]) }),
  z.strictObject({ type: z.literal('hint') }),
  z.strictObject({ type: z.literal('hand'), shown: z.boolean() }),
  z.strictObject({ type: z.literal('step'), hurry: z.boolean() }),
]);

const playerSchema = z.union([z.strictObject({ name: shortText }), z.strictObject({ agent: shortText })]);
const saveSchema = z.strictObject({ name: shortText, overwrite: z.boolean() });

const REQUESTS = {
  start: z.strictObject({ players: z.array(playerSchema).min(kit.game.players.min).max(kit.game.players.max) }),
  load: z.strictObject({ save: shortText }),
  play: z.strictObject({ match: shortText, version: z.int(), request: requestSchema }),
  save: z.strictObject({ match: shortText, save: saveSchema }),
  quit: z.strictObject({ match: shortText, save: saveSchema.optional() }),
  log: z.object({ count: counted.pipe(z.number().max(1000)), before: counted.optional() }),
};

/** The server's one table, which has a match on it or none. */
export class MatchService implements Service {
  readonly name = 'match';
  readonly about: Lobby;
  readonly #options: ServeOptions;
  readonly #setup: NimonspoliSetup;
  /** The agents that the command line gave. */
  readonly #trusted: readonly string[];
  readonly #saves: SaveFolder;
  #match: LiveMatch | undefined;
  #opening = false;

  private constructor(options: ServeOptions, setup: NimonspoliSetup) {
    const seated = options.players?.flatMap((player) => (player.com && player.agent) || []) ?? [];
    this.#options = options;
    this.#setup = setup;
    this.#trusted = [...options.agents, ...seated].map((text) => text.trim());
    this.#saves = new SaveFolder(options.saves);
    const agents = [...new Set([...this.#trusted, USUAL_STRATEGY, ...Object.keys(kit.agents)])];
    this.about = { agents, players: kit.game.players };
  }

  /** Refuses bad flags before the server listens, and begins the match that they ask for, if any. */
  static async open(options: ServeOptions): Promise<MatchService> {
    const { agents, players, load, lang } = options;
    const { warnings, ...setup } = readBoard(options.config, options.set);
    warnings.forEach(options.warn);
    const service = new MatchService(options, setup);
    if (agents.length > 0) {
      const thread = openThread();
      await thread.run('tryOut', { agents, setup }).finally(() => thread.close());
    }
    if (players || load) await service.#begin({ players, save: load ? { path: load, name: load } : undefined, lang });
    return service;
  }

  routes(): Hono {
    const saves = this.#saves;
    return new Hono()
      .get('/', (c) => c.json(this.#match?.frame ?? null))
      .get('/moment', (c) => c.json(momentOf(this.#match?.frame ?? null)))
      .get('/saves', (c) => c.json(saves.list()))
      .get('/log', (c) => {
        const { count, before } = checked(REQUESTS.log, c.req.query());
        return c.json(this.#matchWith(this.#match?.id, langOf(c)).log(count, before, langOf(c)));
      })
      .get('/review', async (c) => c.json(await this.#matchWith(c.req.query('match'), langOf(c)).review(langOf(c))))
      .post('/start', async (c) => {
        const { players } = await bodyOf(c, REQUESTS.start);
        const choices = players.map((player) => this.#choiceOf(player));
        return c.json(await this.#begin({ players: choices, lang: langOf(c) }).catch(throwAsRefusal));
      })
      .post('/load', async (c) => {
        const [{ save: name }, lang] = [await bodyOf(c, REQUESTS.load), langOf(c)];
        return c.json(
          await this.#begin({ save: { path: saves.pathToRead(name, lang), name }, lang }).catch(throwAsRefusal),
        );
      })
      .post('/play', async (c) => {
        const { match, version, request } = await bodyOf(c, REQUESTS.play);
        return c.json(await this.#matchWith(match, langOf(c)).handle(request, langOf(c), version));
      })
      .post('/save', async (c) => {
        const [{ match, save }, lang] = [await bodyOf(c, REQUESTS.save), langOf(c)];
        const live = this.#matchWith(match, lang);
        return c.json(await live.handle({ type: 'save', path: this.#pathFor(save, lang), name: save.name }, lang));
      })
      .post('/quit', async (c) => {
        const [{ match, save }, lang] = [await bodyOf(c, REQUESTS.quit), langOf(c)];
        const live = this.#matchWith(match, lang);
        if (save !== undefined) live.keep(this.#pathFor(save, lang));
        await this.close();
        return c.json(null);
      });
  }

  /** Refused while a match is being played, since that would be lost. */
  async #begin(how: Pick<MatchOptions, 'players' | 'save' | 'lang'>): Promise<Frame> {
    if (this.#opening || this.#match?.over === false) {
      throw new HTTPException(STALE, { message: PAGE_TEXT[how.lang].tableTaken });
    }
    const { config, set, nextSeed } = this.#options;
    this.#opening = true;
    try {
      const match = await LiveMatch.open({
        setup: this.#setup,
        config,
        set,
        trusted: this.#trusted,
        seed: nextSeed(),
        ...how,
      });
      await this.close();
      this.#match = match;
      return match.frame;
    } finally {
      this.#opening = false;
    }
  }

  /** Keeps a match that is not over in a new save. */
  async rescue(): Promise<string | undefined> {
    if (this.#match?.over !== false) return undefined;
    for (let number = 1; ; number++) {
      const path = this.#saves.pathToWrite(number === 1 ? 'rescue' : `rescue-${number}`, false, 'en');
      if (path === undefined) continue;
      this.#match.keep(path);
      return MESSAGES[this.#options.lang].shell.rescued(
        printable(path),
        `npx nimonspoli serve --load ${shellWord(path)}`,
      );
    }
  }

  async close(): Promise<void> {
    const match = this.#match;
    this.#match = undefined;
    await match?.end();
  }

  #matchWith(id: string | undefined, lang: Language): LiveMatch {
    if (this.#match === undefined || this.#match.id !== id) throw stale(lang);
    return this.#match;
  }

  #choiceOf(player: { name: string } | { agent: string }): PlayerChoice {
    if ('name' in player) return { com: false, name: player.name.trim(), certain: true };
    if (!this.about.agents.includes(player.agent)) throw unknownName('agent', player.agent, this.about.agents);
    return { com: true, agent: player.agent };
  }

  #pathFor({ name, overwrite }: SaveTarget, lang: Language): string {
    const path = this.#saves.pathToWrite(name, overwrite, lang);
    if (path === undefined) throw new HTTPException(NAME_TAKEN, { message: MESSAGES[lang].shell.overwrite(name) });
    return path;
  }
}
