import { runInNewContext } from 'node:vm';
import { BaseAgent } from '../../agents/base.js';
import type { AnyAgent, Entrant } from '../../agents/entrant.js';
import { AgentFault } from '../../agents/fault.js';
import type { Kit } from '../../agents/kit.js';
import { loadEntrant } from '../../agents/roster.js';
import { parseAgent } from '../../agents/spec.js';
import type { Game, GameEvent, Match, SeatView, Setup } from '../../engine/game.js';
import { TIMEOUT } from '../../sim/plan/plan.js';
import { asJson } from '../../sim/play/recording.js';
import { SeatedAgent } from '../../sim/play/seated-agent.js';
import { codeOf } from '../../support/errors.js';
import { grouped } from '../../support/text.js';

/** A computer player in a live match of any game. If its agent fails, the game's stand-in plays on for it. */
export class Com {
  /** How many milliseconds a user's agent may take over one decision, where the command has `--timeout`. */
  static timeout: number | undefined;
  /** As it was typed. */
  readonly strategy: string;
  readonly #game: Game;
  readonly #entrant: Entrant;
  readonly #standIn: Entrant;
  #seated: SeatedAgent | undefined;
  #lastAction = 'null';

  private constructor(game: Game, strategy: string, entrant: Entrant, standIn: Entrant) {
    this.#game = game;
    this.strategy = strategy;
    this.#entrant = entrant;
    this.#standIn = standIn;
  }

  static async load(kit: Kit, strategy: string, setup: Setup): Promise<Com> {
    const entrant = await loadEntrant(kit, strategy, { setup, timeout: Com.timeout });
    const isBuiltIn = parseAgent(strategy).kind === 'builtIn';
    return new Com(kit.game, strategy, isBuiltIn ? entrant : timed(entrant), await loadEntrant(kit, kit.standIn));
  }

  /** To be given every event of the match, for an agent that listens. */
  hear(event: GameEvent, seat: number): void {
    this.#seatedAt(seat).hear(this.#game, event);
  }

  /** Takes the actor's next action. If it had to be left to the stand-in, returns why. */
  async move(match: Match): Promise<string | undefined> {
    const seated = this.#seatedAt(match.actor);
    const cause = await seated.move(match);
    if (cause === undefined) return undefined;
    this.close();
    await seated.move(match);
    return cause.message;
  }

  /** A copy of the action that its last move took. */
  get lastAction(): unknown {
    return JSON.parse(this.#lastAction);
  }

  close(): void {
    this.#entrant.close();
  }

  #seatedAt(seat: number): SeatedAgent {
    this.#seated ??= new SeatedAgent(seat, this.#entrant, this.#standIn, (_, action) => {
      this.#lastAction = asJson(action);
    });
    return this.#seated;
  }
}

function timed(entrant: Entrant): Entrant {
  const agent = new TimedAgent(entrant);
  return { ...entrant, create: () => agent, close: () => agent.close() };
}

/** A live match has no watchdog. A timer catches a promise that never settles, and `vm` breaks into an endless loop. */
class TimedAgent extends BaseAgent {
  readonly #entrant: Entrant;
  readonly #unheard: GameEvent[] = [];
  #agent: AnyAgent | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(entrant: Entrant) {
    super();
    this.#entrant = entrant;
    if (entrant.listens) this.onEvent = (event) => this.#unheard.push(event);
  }

  async decide(view: SeatView): Promise<unknown> {
    const timeout = Com.timeout ?? TIMEOUT.default;
    const late = new AgentFault('timeout', `it took more than ${grouped(timeout)} ms over one decision`);
    const work = (): unknown => {
      this.#agent ??= this.#entrant.create();
      for (const event of this.#unheard.splice(0)) this.#agent.onEvent?.(event);
      return this.#agent.decide(view);
    };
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

  close(): void {
    clearTimeout(this.#timer);
    this.#entrant.close();
  }
}
