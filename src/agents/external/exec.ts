import type { SeatView } from '../../engine/game.js';
import { InputError, messageOf } from '../../support/errors.js';
import { quoted } from '../../support/text.js';
import { BaseAgent } from '../base.js';
import { AgentFault, faultKindOf } from '../fault.js';
import type { Kit } from '../kit.js';
import type { Entrant, LoadOptions } from '../roster.js';
import type { AgentSpec } from '../spec.js';
import { commandOf, watchFiles } from './command.js';
import { Program } from './program.js';
import { hello, parseObject, parseReply } from './protocol.js';

/** Starting is no decision, so a short timeout does not cut it short. A long one allows for a slow start. */
const HELLO_MS = 10_000;

/** An entrant whose seats, in all games, are played by one process. */
export async function loadProgram(kit: Kit, spec: AgentSpec, options: LoadOptions): Promise<Entrant> {
  const { setup, timeout } = options;
  const patience = Math.max(timeout ?? 0, HELLO_MS);
  const command = commandOf(spec);
  const files = watchFiles(spec, options.trial === true);
  const advice = timeout === undefined ? '' : ' If it is slow to start, raise --timeout';
  let program: Program;

  async function start(): Promise<void> {
    program = new Program(command, spec.folder);
    const silence = `it did not answer the hello within ${patience / 1000} seconds. Does it flush its output?${advice}`;
    const timer = setTimeout(() => program.fail(new AgentFault('timeout', silence)), patience);
    try {
      await converse(program, hello(kit.game.name, setup), parseObject);
    } finally {
      clearTimeout(timer);
    }
  }

  await start().catch((error: unknown) => {
    throw new InputError(`cannot start ${quoted(spec.text)}: ${messageOf(error)}`);
  });
  return {
    name: spec.name,
    parameters: {},
    files,
    create: () => new ProgramAgent(program),
    // One that will not start again keeps its fault, and forfeits with it at its first decision.
    revive: async () => (program.failed ? start().catch(() => {}) : undefined),
    close: () => program.close(),
  };
}

/** After nonsense, there is no telling which line answers which question, so the program is ended. */
async function converse<Value>(program: Program, message: object, read: (line: string) => Value): Promise<Value> {
  const line = await program.ask(message);
  try {
    return read(line);
  } catch (error) {
    if (faultKindOf(error) === 'protocol') program.fail(error as AgentFault);
    throw error;
  }
}

class ProgramAgent extends BaseAgent {
  readonly #program: Program;
  #first = true;

  constructor(program: Program) {
    super();
    this.#program = program;
  }

  async decide(view: SeatView): Promise<unknown> {
    const candidates = view.candidates();
    const message = { type: 'decide', seat: view.seat, first: this.#first, random: view.random(), view, candidates };
    this.#first = false;
    const { action, reason } = await converse(this.#program, message, (line) => parseReply(line, candidates));
    if (reason !== undefined) this.explain(reason);
    return action;
  }
}
