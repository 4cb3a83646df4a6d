import { createReadStream, existsSync, statSync } from 'node:fs';
import { open } from 'node:fs/promises';

const NEWLINE = 0x0a;

export interface Line {
  readonly text: string;
  /** The offset just past its line break. */
  readonly end: number;
}

/** A file in chunks that each end with a line break, from an offset. A last line with none comes as a `torn` chunk. */
export async function* chunksOf(path: string, start = 0): AsyncGenerator<{ bytes: Buffer; torn: boolean }> {
  let held: Buffer[] = [];
  for await (const chunk of createReadStream(path, { start }) as AsyncIterable<Buffer>) {
    const cut = chunk.lastIndexOf(NEWLINE) + 1;
    if (cut > 0) {
      yield { bytes: Buffer.concat([...held, chunk.subarray(0, cut)]), torn: false };
      held = [];
    }
    if (cut < chunk.length) held.push(chunk.subarray(cut));
  }
  if (held.length > 0) yield { bytes: Buffer.concat(held), torn: true };
}

/** The whole lines of a file, from an offset. A missing file has none. */
export async function* linesOf(path: string, start = 0): AsyncGenerator<Line> {
  if (!existsSync(path)) return;
  let offset = start;
  for await (const { bytes, torn } of chunksOf(path, start)) {
    for (let from = 0; from < bytes.length && !torn; ) {
      const to = bytes.indexOf(NEWLINE, from) + 1;
      yield { text: bytes.toString('utf8', from, to - 1), end: offset + to };
      from = to;
    }
    offset += bytes.length;
  }
}

/**
 * In a file that is in order of game, the offset of the first line of a game or of any later one; or else the end of
 * the last whole line. `gameOf` gives `undefined` for a line that names no game. It reads only a few pages.
 */
export async function seekGame(
  path: string,
  game: number,
  gameOf: (line: string) => number | undefined,
): Promise<number> {
  if (!existsSync(path)) return 0;
  let low = 0;
  let high = statSync(path).size;
  while (high - low > 2 ** 16) {
    const middle = Math.floor((low + high) / 2);
    const next = await nextGame(path, middle, gameOf);
    if (next !== undefined && next.game < game) low = next.end;
    else high = middle;
  }
  let offset = low;
  for await (const { text, end } of linesOf(path, low)) {
    if ((gameOf(text) ?? -1) >= game) break;
    offset = end;
  }
  return offset;
}

async function nextGame(
  path: string,
  offset: number,
  gameOf: (line: string) => number | undefined,
): Promise<{ game: number; end: number } | undefined> {
  let whole = false;
  for await (const { text, end } of linesOf(path, offset)) {
    const game = whole ? gameOf(text) : undefined;
    if (game !== undefined) return { game, end };
    whole = true;
  }
  return undefined;
}

export async function firstBytesOf(path: string, count: number): Promise<Buffer> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(count), 0, count, 0);
    return buffer.subarray(0, bytesRead);
  } finally {
    await file.close();
  }
}
