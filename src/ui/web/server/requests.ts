import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { type ZodType, z } from 'zod';
import { LANGUAGES, type Language } from '../../messages/language.js';
import { WEB } from '../messages.js';
import { STALE } from '../protocol.js';

export const shortText = z.string().max(2000);
/** A whole number from 0, as an address gives it. */
export const counted = z.coerce.number().pipe(z.int().nonnegative());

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
