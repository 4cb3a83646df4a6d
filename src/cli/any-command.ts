import { runProgram } from './program.js';

/** Loads only the command that is named, so that none slows another's start. */
export function main(argv: string[]): Promise<void> {
  return runProgram(argv, (name) => import(`./commands/${name}.ts`));
}
