import type { SeatView } from '../../engine/game.js';
import { Failure, InputError, messageOf } from '../../support/errors.js';
import { quoted } from '../../support/text.js';
import { BaseAgent } from '../base.js';
import { type Encoding, encodingOf } from '../encoding.js';
import type { Entrant, GameEntry, LoadOptions } from '../entrant.js';
import { AgentFault, faultKindOf } from '../fault.js';
import type { Kit } from '../kit.js';
import type { AgentSpec } from '../spec.js';
import { commandOf, watchFiles } from './command.js';
import { Program, type TimeLimit } from './program.js';
import { decision, hello, parseObject, parseReply, parseWant, result, type Want } from './protocol.js';

/** The least time that a program gets to start, however short the timeout. A longer timeout gives it more. */
const HELLO_MS = 10_000;

/** One process of a program, and what it has asked for. */
interface Session {
  readonly program: Program;
  readonly want: Want;
  readonly encoding?: Encoding;
}

/** An entrant whose seats, in all games, are played by one process. */
export async function loadProgram(kit: Kit, spec: AgentSpec, options: LoadOptions): Promise<Entrant> {
  const { setup, timeout } = options;
  const answerMillis = Math.max(timeout ?? 0, HELLO_MS);
  const command = commandOf(spec);
  const files = watchFiles(spec, options.trial === true);
  const advice = timeout === undefined ? '' : ' If it is slow, raise --timeout';
  const unanswered = (what: string): TimeLimit => ({
    millis: answerMillis,
    message: `it did not answer ${what} within ${answerMillis / 1000} seconds. Does it flush its output?${advice}`,
  });
  let session: Session;
  let episodes = 0;

  async function start(): Promise<void> {
    const program = new Program(command, spec.folder);
    session = { program, want: { games: 1 } };
    try {
      const want = await exchange(program, hello(kit.game.name, setup), parseWant, unanswered('the hello'));
      session = { program, want, encoding: want.encoding ? encodingOf(kit) : undefined };
    } catch (error) {
      program.fail(new AgentFault(faultKindOf(error), messageOf(error)));
      throw error;
    }
  }

  function enter(millis: number | undefined): GameEntry {
    const { program, want } = session;
    const limit = millis === undefined ? undefined : { millis, message: 'it took too long over a decision' };
    const agents: ProgramAgent[] = [];
    return {
      create() {
        const agent = new ProgramAgent(session, ++episodes, limit);
        agents.push(agent);
        return agent;
      },
      async tell(outcome) {
        for (const { episode, seat } of want.results && !program.failed ? agents : []) {
          const message = result(episode, seat as number, kit.game, outcome);
          await exchange(program, message, parseObject, unanswered('it')).catch((error: unknown) => {
            throw new Failure(`${quoted(spec.text)} failed on the result of a game: ${messageOf(error)}`);
          });
        }
      },
    };
  }

  await start().catch((error: unknown) => {
    throw new InputError(`cannot start ${quoted(spec.text)}: ${messageOf(error)}`);
  });
  return {
    name: spec.name,
    parameters: {},
    files,
    create: () => enter(undefined).create(),
    // One that will not start again keeps its fault, and forfeits with it at its first decision.
    revive: async () => (session.program.failed ? start().catch(() => {}) : undefined),
    program: { gamesAtOnce: () => session.want.games, failed: () => session.program.failed, enter },
    close: () => session.program.close(),
  };
}

/** After nonsense, there is no telling which line answers which question, so the program is ended. */
async function exchange<Value>(
  program: Program,
  message: object,
  read: (line: string) => Value,
  limit: TimeLimit | undefined,
): Promise<Value> {
  const line = await program.ask(message, limit);
  try {
    return read(line);
  } catch (error) {
    if (faultKindOf(error) === 'protocol') program.fail(error as AgentFault);
    throw error;
  }
}

class ProgramAgent extends BaseAgent {
  readonly episode: number;
  /** Known from its first decision on. */
  seat: number | undefined;
  readonly #session: Session;
  readonly #limit: TimeLimit | undefined;

  constructor(session: Session, episode: number, limit: TimeLimit | undefined) {
    super();
    this.episode = episode;
    this.#session = session;
    this.#limit = limit;
  }

  async decide(view: SeatView): Promise<unknown> {
    const { program, want, encoding } = this.#session;
    const message = decision(this.episode, this.seat === undefined, view, want, encoding);
    this.seat = view.seat;
    const { action, number, reason } = await exchange(
      program,
      message,
      (line) => parseReply(line, message),
      this.#limit,
    );
    if (reason !== undefined) this.explain(reason);
    return number === undefined ? action : encoding?.actionOf(view, number);
  }
}
