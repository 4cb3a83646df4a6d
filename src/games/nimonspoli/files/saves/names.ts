import { isPrintable, sameWord } from '../../../../support/text.js';
import { BANK_NAME, SYSTEM_NAME } from './save.js';

export type NameProblem = 'empty' | 'control' | 'space' | 'comment' | 'reserved';

/** Why a player's name could not come back the same from a save, if it could not. */
export function nameProblem(name: string): NameProblem | undefined {
  if (name === '') return 'empty';
  // Half of a surrogate pair cannot be written as UTF-8.
  if (!isPrintable(name) || /\p{Cs}/u.test(name)) return 'control';
  if (/\s/.test(name)) return 'space';
  if (name.startsWith('#')) return 'comment';
  return [BANK_NAME, SYSTEM_NAME].includes(name.toUpperCase()) ? 'reserved' : undefined;
}

/** Where a name is in the list, or -1. Letter case and the encoding of accents count only to tell two apart. */
export function findName(names: readonly string[], name: string): number {
  if (names.includes(name)) return names.indexOf(name);
  const alike = names.filter((known) => sameWord(known, name));
  return alike.length === 1 ? names.indexOf(alike[0]) : -1;
}
