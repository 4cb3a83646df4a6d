import { looksLikeFile } from '../../agents/spec.js';
import type { Outcome } from '../../engine/game.js';
import { InputError } from '../../support/errors.js';
import { isPrintable, quoted } from '../../support/text.js';
import { LONGEST_NAME } from '../messages/prompts.js';

/**
 * Who is to sit in a seat: a person, or a COM that plays as `agent`, or else as the game's usual one. A person who is not
 * `certain` is a bare name, which may yet turn out to name a built-in agent.
 */
export type PlayerChoice =
  | { readonly com: false; readonly name: string; readonly certain?: boolean }
  | { readonly com: true; readonly agent?: string };

/** A match that was played to its end. */
export interface FinishedMatch {
  readonly game: string;
  /** By seat. `agent` is a COM's strategy, and `undefined` for a person. */
  readonly players: readonly { readonly name: string; readonly agent: string | undefined }[];
  readonly outcome: Outcome;
  /** Dice were set or a hint was taken. */
  readonly unranked: boolean;
  /** For a match that lies in a save, and so could be finished again. It is the same in all of that match's saves. */
  readonly id?: string;
}

/** Reads `Ana,com,com:search:rollouts=50`. A command takes the rest of the list, commas and all. */
export function readPlayers(list: string): PlayerChoice[] {
  const entries = list.split(',');
  const command = entries.findIndex((entry) => /^\s*(com:\s*)?exec:/i.test(entry));
  if (command !== -1) entries.push(entries.splice(command).join(','));
  return entries.map(readPlayer);
}

/** An agent's file or command is plainly no person's name, so it needs no `com:`. */
export function readPlayer(entry: string): PlayerChoice {
  const text = entry.trim();
  if (/^com(:|$)/i.test(text)) return { com: true, agent: text.slice('com:'.length).trim() || undefined };
  // A slash alone does not make a path, since a pair may play as Ana/Budi.
  const isAgent = /^(exec:|\.\.?[/\\])/.test(text) || text.split(/[:/\\]/).some(looksLikeFile);
  return isAgent ? { com: true, agent: text } : { com: false, name: text };
}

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
