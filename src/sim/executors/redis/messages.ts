import { promisify } from 'node:util';
import { deflateRaw, inflateRaw } from 'node:zlib';
import type { Batch, Played } from '../../plan/job.js';

/** The data of a BullMQ job: one batch, and all that it takes to play it. */
export interface BatchRequest extends Batch {
  /** Names the batch in its answer, however often it is sent. */
  readonly id: number;
  /** A `Job` as JSON. */
  readonly job: string;
}

/** A worker's standing in a run. Every version must be able to read this, to tell the user of a mismatch. */
export interface Presence {
  readonly type: 'presence';
  readonly worker: string;
  /** For the user: its host and process. */
  readonly name: string;
  /** None, if it has refused the run or is leaving. */
  readonly threads: number;
  readonly refusal?: string;
}

/** What a worker tells a coordinator. */
export type Message =
  | Presence
  /** Its body is what `pack` made. */
  | { readonly type: 'played'; readonly worker: string; readonly id: number }
  /** The batch would fail on any machine. */
  | { readonly type: 'failed'; readonly id: number; readonly error: string };

/** A line of JSON, then bytes. */
export function frame(head: object, ...body: Uint8Array[]): Buffer {
  return Buffer.concat([Buffer.from(`${JSON.stringify(head)}\n`), ...body]);
}

export function unframe<Head>(bytes: Buffer): { head: Head; body: Buffer } {
  const end = bytes.indexOf('\n');
  return { head: JSON.parse(bytes.toString('utf8', 0, end)), body: bytes.subarray(end + 1) };
}

type Head = Omit<Played, 'numbers' | 'rows' | 'actions'> & { readonly numberBytes: number; readonly rowBytes: number };

/** About how much smaller deflating makes a batch. */
const RATIO = 8;

/** Each chunk is a trip to zlib's thread, and one that is too large is work for the garbage collector. */
function chunkFor(bytes: number): number {
  return Math.min(Math.ceil(bytes) + 1024, 2 ** 22);
}

/**
 * The rows could be made again from the numbers, but that would fall on the coordinator's one thread, and cost it
 * more than inflating them does on another.
 */
export function pack({ numbers, rows, actions, ...rest }: Played): Promise<Buffer> {
  const head: Head = { ...rest, numberBytes: numbers.byteLength, rowBytes: rows.byteLength };
  const numberBytes = new Uint8Array(numbers.buffer, numbers.byteOffset, numbers.byteLength);
  const plain = frame(head, numberBytes, rows, Buffer.from(actions));
  return promisify(deflateRaw)(plain, { level: 1, chunkSize: chunkFor(plain.length / RATIO) });
}

export async function unpack(packed: Buffer): Promise<Played> {
  const plain = await promisify(inflateRaw)(packed, { chunkSize: chunkFor(packed.length * RATIO) });
  const { head, body } = unframe<Head>(plain);
  const { numberBytes, rowBytes, ...rest } = head;
  return {
    ...rest,
    // A copy, so that the numbers are aligned.
    numbers: new Float64Array(new Uint8Array(body.subarray(0, numberBytes)).buffer),
    rows: body.subarray(numberBytes, numberBytes + rowBytes),
    actions: body.toString('utf8', numberBytes + rowBytes),
  };
}
