import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { type Fault, FileError } from '../../../../src/support/file-faults.js';
import { ROOT, scratch } from '../../../support/command.js';

export const ISLANDS = join(ROOT, 'tests/fixtures/islands');
export const SAVES = join(ROOT, 'tests/fixtures/saves');
export const DEFAULT = join(ROOT, 'config/default');

export function filesOf(dir: string): Record<string, string> {
  const names = readdirSync(dir).filter((name) => name.endsWith('.txt'));
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(dir, name), 'utf8')]));
}

/** A folder with these files, less those that are `undefined`. */
export function folderOf(files: Record<string, string | Uint8Array | undefined>): string {
  return scratch(Object.fromEntries(Object.entries(files).filter((file): file is [string, string] => !!file[1])));
}

/** Replaces a part that must be there, so that no test passes on an edit that did nothing. */
export function edit(text: string, from: string | RegExp, to: string): string {
  const edited = text.replace(from, to);
  if (edited === text) throw new Error(`nothing matches ${from}`);
  return edited;
}

export function faultsOf(read: () => unknown): readonly Fault[] {
  try {
    read();
    return [];
  } catch (error) {
    if (error instanceof FileError) return error.faults;
    throw error;
  }
}

const utf16 = (text: string) => Buffer.from(text, 'utf16le');

/** The same text, as editors store it. */
export const EDITORS: Record<string, (text: string) => string | Uint8Array> = {
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'CR alone': (text) => text.replaceAll('\n', '\r'),
  'a byte-order mark': (text) => `\ufeff${text}`,
  'UTF-16': (text) => utf16(`\ufeff${text}`),
  'big-endian UTF-16': (text) => utf16(`\ufeff${text}`).swap16(),
  tabs: (text) => text.replaceAll(' ', '\t'),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'blank lines and trailing spaces': (text) => `\n${text.replaceAll('\n', '  \n\n')}`,
  indentation: (text) => text.replace(/^/gm, '  '),
  comments: (text) => `# catatan 1 2\n${text.replaceAll('\n', '\n# 3 4\n')}`,
  'no last newline': (text) => text.trimEnd(),
  'a closing Ctrl-Z': (text) => `${text}\x1a`,
};

/** The text after a few slips: a word or line lost, doubled or replaced, or the end cut off. */
export function damaged(text: string, words: string[]): fc.Arbitrary<string> {
  const odd = ['', '0', '1', '2', '4', '-1', '61', '1.5', '1e9', '9'.repeat(30), '#', '"', ',', '\0', '__proto__'];
  const slip = fc.record({
    at: fc.noBias(fc.nat(1e6)),
    kind: fc.constantFrom('word', 'word', 'word', 'word', 'word', 'lose', 'double', 'cut'),
    word: fc.oneof(fc.constantFrom(...odd), fc.constantFrom(...words), fc.string({ unit: 'binary', maxLength: 4 })),
  });
  return fc.array(slip, { minLength: 1, maxLength: 2 }).map((slips) =>
    slips.reduce((sofar, { at, kind, word }) => {
      if (kind === 'cut') return sofar.slice(0, at % (sofar.length + 1));
      const lines = sofar.split('\n');
      const row = at % lines.length;
      const parts = lines[row].split(/([\s,:[\]{}]+)/);
      parts[2 * (Math.floor(at / lines.length) % Math.ceil(parts.length / 2))] = word;
      const replacement = kind === 'word' ? [parts.join('')] : kind === 'double' ? [lines[row], lines[row]] : [];
      return lines.toSpliced(row, 1, ...replacement).join('\n');
    }, text),
  );
}
