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
export function decode(data: Uint8Array): string {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  const encoding = encodingOf(bytes);
  if (encoding === 'utf-16le') return bytes.toString('utf16le');
  if (encoding === 'utf-16be') {
    return Buffer.from(bytes.subarray(0, bytes.length - (bytes.length % 2)))
      .swap16()
      .toString('utf16le');
  }
  if (isUtf8(bytes)) return bytes.toString('utf8');
  // Without `stream`, some releases of Node take a short cut that reads this code page as Latin-1.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}
