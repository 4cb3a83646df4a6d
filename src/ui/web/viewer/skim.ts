import { open } from 'node:fs/promises';
import type { GamesCsv } from '../../../sim/store/games-csv.js';
import { seekGame } from '../../../sim/store/lines.js';

/** Any one of the `words`, where `unless` does not follow it. */
export interface Sign {
  readonly words: readonly string[];
  readonly unless?: string;
}

/** More than the rows of any one game. */
const STRIDE = 32_768;

/**
 * Skips the stretches of `games.csv` that lack a sign, which is far quicker than parsing them. Returns a game from
 * `first` on, such that none before it has every sign. It gives up at the time `until`.
 */
export async function skim(
  csv: Pick<GamesCsv, 'path' | 'gameReader'>,
  first: number,
  signs: readonly Sign[],
  until: number,
): Promise<number> {
  const gameOfLine = await csv.gameReader();
  let position = await seekGame(csv.path, first, gameOfLine);
  let reached = first;
  const finders = signs.map(finderOf);
  // Two strides long, so that it holds the whole of each game that starts in the first.
  const buffer = Buffer.alloc(2 * STRIDE);
  const file = await open(csv.path);
  try {
    for (; performance.now() < until; position += STRIDE) {
      const { bytesRead } = await file.read(buffer, 0, buffer.length, position);
      const lines = buffer.subarray(0, buffer.lastIndexOf('\n'));
      if (bytesRead < buffer.length || finders.every((finds) => finds(lines))) break;
      const line = buffer.indexOf('\n', STRIDE) + 1;
      reached = Math.max(reached, gameOfLine(buffer.toString('latin1', line, buffer.indexOf('\n', line))) ?? 0);
    }
  } finally {
    await file.close();
  }
  return reached;
}

function finderOf({ words, unless }: Sign): (bytes: Buffer) => boolean {
  const needles = words.map((word) => ({ word: Buffer.from(word), excused: Buffer.from(word + (unless ?? '')) }));
  return (bytes) => {
    for (const { word, excused } of needles) {
      for (let at = bytes.indexOf(word); at !== -1; at = bytes.indexOf(word, at + 1)) {
        if (unless === undefined || !isAt(bytes, at, excused)) return true;
      }
    }
    return false;
  };
}

function isAt(bytes: Buffer, at: number, part: Buffer): boolean {
  for (let offset = 0; offset < part.length; offset++) if (bytes[at + offset] !== part[offset]) return false;
  return true;
}
