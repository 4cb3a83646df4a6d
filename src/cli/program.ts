import { Console } from 'node:console';
import { Command, CommanderError } from 'commander';
import { codeOf, Failure, InputError, messageOf } from '../support/errors.js';
import { VERSION } from '../support/package.js';
import { printableLines } from '../support/text.js';
import { EXIT } from './output.js';

/** Each has a file in `commands/`. */
const COMMANDS: Record<string, string> = {
  tournament: 'play many games between agents, and write the results as CSV',
  compare: 'find out which of two agents is better, with no more games than it takes',
  sweep: 'see what changing a setting, a rule or a parameter does',
  tune: "search an agent's parameters for better values",
  ablate: "find what each of an agent's decisions is worth, by handing it to another",
  population: 'find which agents survive when the winners are copied',
  train: 'teach a network to play Nimonspoli, for champion to play by',
  report: 'draw a run or a study as one HTML page',
  export: 'write the events or the decisions of a run as CSV',
  replay: 'tell one game of a run, move by move',
  review: 'show the chances, the luck and the costliest decisions in one game of a run',
  play: 'play a match in the terminal',
  serve: 'play or watch in the browser',
  leaderboard: 'show the players and COMs of finished matches, by rating',
  agents: 'list the built-in agents and their parameters',
  'new-agent': 'write a starter file for an agent of your own',
  check: 'say what a board folder or a save holds, or what is wrong with it',
  worker: 'play batches for runs on other machines, through Redis',
  sudoku: 'make and solve Sudoku puzzles',
};

type Loader = (name: string) => Promise<{ define(command: Command): void }>;

export async function runProgram(argv: string[], load: Loader): Promise<void> {
  // Results are written to the stream itself, so whatever an agent logs can go to standard error.
  globalThis.console = new Console(process.stderr);
  process.stdout.on('error', exitOnClosedPipe);
  try {
    await (await programFor(argv[2] === 'help' ? argv[3] : argv[2], load)).parseAsync(argv);
  } catch (error) {
    process.exitCode = explain(error);
  }
}

async function programFor(named: string | undefined, load: Loader): Promise<Command> {
  const program = new Command('nimonspoli')
    .description('Simulate, study and play Nimonspoli, an Indonesian Monopoly variant.')
    .version(VERSION)
    .enablePositionalOptions()
    .configureOutput({ outputError: (text, write) => write(printableLines(withoutPasswords(text))) })
    .exitOverride();
  for (const [name, summary] of Object.entries(COMMANDS)) {
    const command = program.command(name).description(summary);
    if (name === named) (await load(name)).define(command);
  }
  return program;
}

/** Commander quotes a mistyped argument whole, and it may be a Redis URL. */
function withoutPasswords(text: string): string {
  return text.replace(/:\/\/.*@/g, '://…@');
}

function explain(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (error instanceof Error && error.name === 'AbortError') {
    process.stderr.write('Interrupted.\n');
    return EXIT.interrupted;
  }
  const expected = error instanceof InputError || error instanceof Failure;
  const text = expected || !process.env.NIMONSPOLI_DEBUG ? messageOf(error) : String((error as Error).stack);
  process.stderr.write(`error: ${printableLines(text)}\n`);
  return error instanceof InputError ? EXIT.badInput : EXIT.failed;
}

/** A closed pipe is no error: a reader such as `head` has had all that it wants. */
function exitOnClosedPipe(error: Error): void {
  process.exit(codeOf(error) === 'EPIPE' ? EXIT.done : explain(error));
}
