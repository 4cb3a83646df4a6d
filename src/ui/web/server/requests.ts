import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import * as z from 'zod';
import { LANGUAGES, type Language } from '../../messages/language.js';
import { WEB } from '../messages.js';
import { STALE } from '../protocol.js';

export const shortText = z.string().max(2000);
/** A whole number from 0, as an address gives it. */
export const counted = z.coerce.number().pipe(z.int().nonnegative());

/** A request of the wrong shape. The message only names the part at fault, and the server words the rest. */
export class BadRequest extends HTTPException {}

export function checked<Value>(schema: z.ZodType<Value>, given: unknown): Value {
  const { data, error } = schema.safeParse(given);
  if (error === undefined) return data;
  throw new BadRequest(400, { message: error.issues[0].path.join('.') || 'JSON' });
}

/** Only JSON is taken: another site's form cannot send it, and its script would need a CORS preflight. */
export async function bodyOf<Value>({ req }: Context, schema: z.ZodType<Value>): Promise<Value> {
  const isJson = /^application\/json\b/i.test(req.header('Content-Type') ?? '');
  if (!isJson) throw new BadRequest(415, { message: 'Content-Type' });
  const body = await req.text();
  try {
    return checked(schema, JSON.parse(body));
  } catch (error) {
    throw error instanceof SyntaxError ? new BadRequest(400, { message: 'JSON' }) : error;
  }
}

/** The language in which a request is told why it was refused. */
export function langOf({ req }: Context): Language {
  return LANGUAGES.find((lang) => lang === req.query('lang')) ?? 'en';
}

/** For a reason that is in the page's language already. Any other error is taken to be in English. */
export function refused(reason: string): HTTPException {
  return new HTTPException(422, { message: reason });
}

export function stale(lang: Language): HTTPException {
  return new HTTPException(STALE, { message: WEB[lang].stale });
}
