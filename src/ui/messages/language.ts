import { grouped, percent } from '../../support/text.js';

export const LANGUAGES = ['en', 'id'] as const;
export type Language = (typeof LANGUAGES)[number];

/**
 * The same messages in every language. Write the English ones as a plain object, with a function for each message that
 * has blanks, and give the others its type: a message that is missing, or takes other arguments, fails the type check.
 */
export type Catalogue<Messages> = Readonly<Record<Language, Messages>>;

export const THOUSANDS_SEPARATOR: Catalogue<string> = { en: ',', id: '.' };
export const DECIMAL_MARK: Catalogue<string> = { en: '.', id: ',' };

/** 1234567 as 1,234,567, or in Indonesian as 1.234.567. */
export function groupedIn(count: number, lang: Language): string {
  return grouped(count, THOUSANDS_SEPARATOR[lang]);
}

/** 0.492 as 49.2%, or in Indonesian as 49,2%. */
export function percentIn(share: number, lang: Language): string {
  return percent(share).replace('.', DECIMAL_MARK[lang]);
}
