import * as tournament from './commands/tournament.js';
import { runProgram } from './program.js';

/** `tournament` has a bundle to itself, so that it starts sooner. */
export function main(argv: string[]): Promise<void> {
  return runProgram(argv, async () => tournament);
}
