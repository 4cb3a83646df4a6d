import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import type { Command } from 'commander';
import { Luck } from '../../engine/luck.js';
import { generate, LEVELS, type Level } from '../../engine/sudoku/generator.js';
import { textOf } from '../../engine/sudoku/grid.js';
import { SETTINGS } from '../../engine/sudoku/rules.js';
import { solve } from '../../engine/sudoku/solver.js';
import { readPuzzles } from '../../games/sudoku/files/puzzles.js';
import { causeOf, InputError } from '../../support/errors.js';
import { remarkAt } from '../../support/file-faults.js';
import { printable } from '../../support/text.js';
import { readValue } from '../../support/values.js';
import { option, seedOrDrawn, wholeNumber } from '../options.js';
import { EXIT, note, warn } from '../output.js';

const MOST_PUZZLES = 1_000_000_000;

export function define(command: Command): void {
  command
    .command('new')
    .description('print new puzzles, one a line')
    .argument('[level]', LEVELS.join(', '), (text) => readValue(SETTINGS.level, text, 'the level'), 'easy')
    .option('--count <n>', 'how many', wholeNumber('--count', 1, MOST_PUZZLES), 1)
    .addOption(option.seed())
    .addOption(option.json())
    .action(printNew);
  command
    .command('solve')
    .description('print none, one SOLUTION or many SOLUTION for each puzzle')
    .argument('<file>', 'puzzles as lines of 81 characters, or as nine lines of nine; - is standard input')
    .addOption(option.json())
    .action(printSolutions);
}

async function printNew(level: Level, options: { count: number; seed?: string; json?: boolean }): Promise<void> {
  const seed = seedOrDrawn(options.seed);
  const writer = new ResultWriter(options.json);
  for (let block = 0; block < options.count; block++) {
    const puzzle = textOf(generate(level, Luck.ofBlock(seed, block).cards));
    writer.add(puzzle, puzzle);
    await writer.flush();
  }
  await writer.end();
}

async function printSolutions(file: string, options: { json?: boolean }): Promise<void> {
  const source = file === '-' ? 'standard input' : file;
  const writer = new ResultWriter(options.json);
  for await (const readings of readPuzzles(bytesOf(file, source))) {
    for (const reading of readings) {
      if (reading.fault === undefined) {
        const { count, solution: grid } = solve(reading.grid);
        const solution = grid && textOf(grid);
        writer.add(solution ? `${count} ${solution}` : count, { line: reading.line, count, solution });
      } else {
        await writer.flush();
        note(`error: ${remarkAt({ source, line: reading.line }, reading.fault)}`);
        process.exitCode = EXIT.badInput;
      }
    }
    await writer.flush();
  }
  await writer.end();
  if (writer.size === 0 && !process.exitCode) warn(`${printable(source)} holds no puzzles`);
}

async function* bytesOf(file: string, source: string): AsyncGenerator<Buffer, void> {
  try {
    yield* file === '-' ? process.stdin : createReadStream(file);
  } catch (error) {
    throw new InputError(remarkAt({ source }, `cannot be read: ${causeOf(error)}`));
  }
}

/** Results as lines or as one JSON array, written as they come and no faster than they are read. */
class ResultWriter {
  size = 0;
  readonly #json: boolean;
  #text = '';

  constructor(json = false) {
    this.#json = json;
  }

  add(line: string, value: unknown): void {
    this.#text += this.#json ? `${this.size === 0 ? '[' : ','}\n  ${JSON.stringify(value)}` : `${line}\n`;
    this.size++;
  }

  async flush(): Promise<void> {
    const text = this.#text;
    this.#text = '';
    if (text !== '' && !process.stdout.write(text)) await once(process.stdout, 'drain');
  }

  end(): Promise<void> {
    if (this.#json) this.#text += this.size === 0 ? '[]\n' : '\n]\n';
    return this.flush();
  }
}
