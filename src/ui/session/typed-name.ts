import { InputError } from '../../support/errors.js';
import { isPrintable, quoted } from '../../support/text.js';

export const LONGEST_NAME = 40;

/** A name for a table of scores, or `undefined` if the text is empty, too long or not fit to print. */
export function typedName(text: string): string | undefined {
  const name = text.trim().normalize();
  return name !== '' && [...name].length <= LONGEST_NAME && isPrintable(name) ? name : undefined;
}

/** `typedName` for a name in `--players`, where there is no asking again. */
export function nameFromFlag(text: string): string {
  const name = typedName(text);
  if (name !== undefined) return name;
  throw new InputError(`a name in --players must have 1 to ${LONGEST_NAME} printable characters, not ${quoted(text)}`);
}
