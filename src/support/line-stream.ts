import { encodingOf, LINE_ENDING } from './encoding.js';

/**
 * The lines of a stream in UTF-8 or UTF-16, however they end: a batch for each chunk, as it comes.
 * Each is cut to `longest` characters, so that a file with no line breaks takes no more memory than another.
 */
export async function* lineBatches(input: AsyncIterable<Uint8Array>, longest: number): AsyncGenerator<string[], void> {
  let decoder: TextDecoder | undefined;
  let unfinished = '';
  let returns = '';
  for await (const bytes of input) {
    decoder ??= new TextDecoder(encodingOf(bytes));
    const text = returns + decoder.decode(bytes, { stream: true });
    // A carriage return at the end of a chunk may be the start of a longer line ending.
    returns = text.endsWith('\r\r') ? '\r\r' : text.endsWith('\r') ? '\r' : '';
    const lines = (unfinished + text.slice(0, text.length - returns.length)).split(LINE_ENDING);
    unfinished = (lines.pop() as string).slice(0, longest);
    yield lines.map((line) => line.slice(0, longest));
  }
  if (unfinished !== '') yield [unfinished];
}
