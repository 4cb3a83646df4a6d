import { isUtf8 } from 'node:buffer';

/** What files and streams are split at. CR CR LF is what a second conversion to Windows line ends leaves. */
export const LINE_ENDING = /\r\r\n|\r\n|\r|\n/;

/**
 * UTF-16 shows at the start: as the zero half of a plain character, or as a byte-order mark. Half of a mark is enough,
 * since no UTF-8 has that byte, and a stream's first chunk may hold no more.
 */
export function encodingOf([first, second]: Uint8Array): 'utf-16le' | 'utf-16be' | 'utf-8' {
  if (first === 0xff || (first !== 0 && second === 0)) return 'utf-16le';
  return first === 0xfe || (first === 0 && second !== 0) ? 'utf-16be' : 'utf-8';
}

/** UTF-8, UTF-16 in either byte order, or else the Western code page of older Windows programs. */
export function decode(bytes: Uint8Array): string {
  const marked = encodingOf(bytes);
  const encoding = marked === 'utf-8' && !isUtf8(bytes) ? 'windows-1252' : marked;
  // `stream` drops half a character at the end. Without it, too, some releases of Node read that code page as Latin-1.
  return new TextDecoder(encoding).decode(bytes, { stream: true });
}
