import { inspect } from 'node:util';
import { runInNewContext } from 'node:vm';
import type { Kit } from '../../agents/kit.js';
import { type AnyAgent, type Entrant, loadEntrant } from '../../agents/roster.js';
import { parseAgent } from '../../agents/spec.js';
import type { Match, SeatView, Setup } from '../../engine/game.js';
import { codeOf, messageOf } from '../../support/errors.js';

/** How long a user's agent may think about one decision. */
const PATIENCE_SECONDS = 10;

/** A computer player in a live match of any game. If its agent fails, the game's stand-in plays on for it. */
export class Com {
  /** As it was typed. */
  readonly strategy: string;
  readonly #kit: Kit;
  readonly #entrant: Entrant;
  #agent: AnyAgent | undefined;
  #trusted: boolean;
  #timer: NodeJS.Timeout | undefined;

  private constructor(kit: Kit, strategy: string, entrant: Entrant) {
    this.strategy = strategy;
    this.#kit = kit;
    this.#entrant = entrant;
    this.#trusted = parseAgent(strategy).kind === 'builtIn';
  }

  static async load(kit: Kit, strategy: string, setup: Setup): Promise<Com> {
    return new Com(kit, strategy, await loadEntrant(kit, strategy, { setup }));
  }

  /** Takes the actor's next action. If it had to be left to the stand-in, returns why. */
  async move(match: Match): Promise<string | undefined> {
    try {
      await this.#act(match);
      return undefined;
    } catch (error) {
      this.close();
      this.#agent = (await loadEntrant(this.#kit, this.#kit.standIn)).create();
      this.#trusted = true;
      await this.#act(match);
      return messageOf(error);
    }
  }

  close(): void {
    clearTimeout(this.#timer);
    this.#entrant.close();
  }

  async #act(match: Match): Promise<void> {
    const view = match.view(match.actor);
    const action = await (this.#trusted ? this.#decide(view) : this.#inTime(() => this.#decide(view)));
    const refusal = match.apply(action);
    if (refusal !== undefined) throw new Error(`${inspect(action, { breakLength: Infinity })} was refused: ${refusal}`);
  }

  #decide(view: SeatView): unknown {
    this.#agent ??= this.#entrant.create();
    return this.#agent.decide(view);
  }

  /** A timer catches a promise that never settles. Only `vm` can break into a loop that never ends. */
  async #inTime(work: () => unknown): Promise<unknown> {
    const timeout = PATIENCE_SECONDS * 1000;
    const late = new Error(`it gave no answer in ${PATIENCE_SECONDS} seconds`);
    try {
      const answer = runInNewContext('work()', { work }, { timeout });
      const deadline = new Promise((_, reject) => {
        this.#timer = setTimeout(reject, timeout, late);
      });
      return await Promise.race([answer, deadline]);
    } catch (error) {
      throw codeOf(error) === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? late : error;
    } finally {
      clearTimeout(this.#timer);
    }
  }
}
