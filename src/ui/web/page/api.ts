import type { Language } from '../../messages/language.js';
import { WEB } from '../messages.js';

/** Why the server did not do as it was asked, as a sentence. */
class Refused extends Error {
  readonly status: number;

  constructor(message: string, status: number) {
    super(message);
    this.status = status;
  }
}

export function isRefusal(error: unknown, status: number): boolean {
  return error instanceof Refused && error.status === status;
}

type Query = Readonly<Record<string, string | number | undefined>>;

/** The server, which gives its reasons in one language. */
export class Api {
  readonly #lang: Language;

  constructor(lang: Language) {
    this.#lang = lang;
  }

  get<Answer>(path: string, query: Query = {}, signal?: AbortSignal): Promise<Answer> {
    return this.#ask(path, query, { signal });
  }

  post<Answer>(path: string, body: object): Promise<Answer> {
    const headers = { 'Content-Type': 'application/json' };
    return this.#ask(path, {}, { method: 'POST', headers, body: JSON.stringify(body) });
  }

  async #ask<Answer>(path: string, query: Query, init: RequestInit): Promise<Answer> {
    const search = new URLSearchParams({ lang: this.#lang });
    for (const [key, value] of Object.entries(query)) if (value !== undefined) search.set(key, String(value));
    const unreachable = (): never => {
      throw new Refused(WEB[this.#lang].unreachable, 0);
    };
    const response = await fetch(`/api/${path}?${search}`, init).catch(unreachable);
    const answer = await response.json().catch(unreachable);
    if (!response.ok) throw new Refused(answer.error, response.status);
    return answer;
  }
}
