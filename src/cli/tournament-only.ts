import * as tournament from './commands/tournament.js';
import { runProgram } from './program.js';

/** The main job has a bundle to itself, which starts sooner. */
export function main(argv: string[]): Promise<void> {
  return runProgram(argv, async () => tournament);
}
