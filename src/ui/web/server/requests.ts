import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { type ZodType, z } from 'zod';
import { FAULT_KINDS } from '../../../agents/fault.js';
import { nimonspoli } from '../../../engine/nimonspoli/game.js';
import { LEVELS } from '../../../engine/sudoku/generator.js';
import { LANGUAGES, type Language } from '../../messages/language.js';
import { WEB } from '../../messages/page.js';
import { STALE } from '../protocol.js';

// These hold a request to its shape. Whether it is legal is for the engine to say.

const text = z.string().max(2000);
const face = z.int().min(1).max(6);
const counted = z.coerce.number().pipe(z.int().nonnegative());

const action = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.enum(['roll', 'end', 'buy', 'decline', 'pass', 'payFine', 'useJailCard', 'flatTax', 'percentTax']),
  }),
  z.strictObject({ type: z.enum(['build', 'mortgage', 'redeem', 'sellBuildings', 'sell', 'festival']), tile: z.int() }),
  z.strictObject({ type: z.literal('bid'), amount: z.number() }),
  z.strictObject({ type: z.enum(['useCard', 'discard']), card: z.int(), target: z.int().optional() }),
]);

const order = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('act'), action }),
  z.strictObject({ type: z.literal('dice'), faces: z.tuple([face, face]) }),
  z.strictObject({ type: z.literal('hint') }),
  z.strictObject({ type: z.literal('step'), hurry: z.boolean() }),
]);

const player = z.union([z.strictObject({ name: text }), z.strictObject({ agent: text })]);
const slot = z.strictObject({ name: text, overwrite: z.boolean() });

const move = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('enter'), cell: z.int(), digit: z.int() }),
  z.strictObject({ type: z.enum(['clear', 'pause', 'resume', 'exit']) }),
  z.strictObject({ type: z.literal('record'), name: text }),
]);

export const REQUESTS = {
  start: z.strictObject({ players: z.array(player).min(nimonspoli.players.min).max(nimonspoli.players.max) }),
  load: z.strictObject({ slot: text }),
  order: z.strictObject({ match: text, version: z.int(), order }),
  save: z.strictObject({ match: text, slot }),
  quit: z.strictObject({ match: text, slot: slot.optional() }),
  log: z.object({ count: counted.pipe(z.number().max(1000)), before: counted.optional() }),
  deal: z.strictObject({ level: z.enum(LEVELS) }),
  move: z.strictObject({ puzzle: text, move }),
  games: z.object({
    from: counted.pipe(z.number().min(1)).default(1),
    winner: text.optional(),
    end: text.optional(),
    fault: z.enum(['any', ...FAULT_KINDS]).optional(),
  }),
  game: z.object({ number: counted.pipe(z.number().min(1)) }),
};

export type PageOrder = z.infer<typeof order>;
export type SlotChoice = z.infer<typeof slot>;
export type SudokuMove = z.infer<typeof move>;
export type GamesQuery = z.infer<typeof REQUESTS.games>;

export function checked<Value>(schema: ZodType<Value>, given: unknown): Value {
  const { data, error } = schema.safeParse(given);
  if (error === undefined) return data;
  const [{ path, message }] = error.issues;
  throw new HTTPException(400, { message: `${path.join('.') || 'the request'}: ${message}` });
}

/** Another site's form cannot send JSON, and its script would have to ask first. */
export async function bodyOf<Value>({ req }: Context, schema: ZodType<Value>): Promise<Value> {
  if (!/^application\/json\b/i.test(req.header('Content-Type') ?? '')) {
    throw new HTTPException(415, { message: 'the request must be JSON' });
  }
  const body = await req.text();
  let given: unknown;
  try {
    given = JSON.parse(body);
  } catch {
    throw new HTTPException(400, { message: 'the request is not valid JSON' });
  }
  return checked(schema, given);
}

/** The language of any reason that the request gets. */
export function langOf({ req }: Context): Language {
  return checked(z.object({ lang: z.enum(LANGUAGES).default('en') }), req.query()).lang;
}

export function stale(lang: Language): HTTPException {
  return new HTTPException(STALE, { message: WEB[lang].stale });
}
