import { looksLikeFile } from '../../agents/spec.js';
import type { Outcome } from '../../engine/game.js';

/**
 * Who is to sit in a seat: a person, or a COM that plays as `agent`, or else as the game's usual one. A person who is not
 * `certain` is a bare name, which may yet turn out to be a built-in agent's.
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
