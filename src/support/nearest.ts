import { distance } from 'fastest-levenshtein';
import { InputError } from './errors.js';
import { quoted } from './text.js';

/** The choice that the text is most likely a typo for, if any is close. Letter case is ignored. */
export function nearest(text: string, choices: readonly string[]): string | undefined {
  const typed = text.slice(0, 100).toLowerCase();
  let best: string | undefined;
  // One typo is forgiven in every three letters.
  let least = Math.max(1, Math.floor(typed.length / 3)) + 1;
  for (const choice of choices) {
    const known = choice.toLowerCase();
    const gap = typosBetween(typed, known);
    if (gap < least && gap < known.length) [best, least] = [choice, gap];
  }
  return best;
}

/** A word that is cut short, or has two letters swapped, has one typo. */
function typosBetween(typed: string, known: string): number {
  const edits = distance(typed, known);
  const cutShort = typed.length > 2 && known.startsWith(typed);
  const swapped = edits === 2 && [...typed].sort().join('') === [...known].sort().join('');
  return cutShort || swapped ? Math.min(edits, 1) : edits;
}

/** The error for a name that is none of the choices. `what` is a phrase such as "agent" or "--set key". */
export function unknownName(
  what: string,
  text: string,
  choices: readonly string[],
  guess = nearest(text, choices),
): InputError {
  const list = choices.length === 0 ? 'There are none.' : `The choices are: ${choices.join(', ')}.`;
  return new InputError(
    `unknown ${what}: ${quoted(text)}. ${guess === undefined ? '' : `Did you mean ${guess}? `}${list}`,
  );
}
