import type { Setup } from '../../engine/game.js';
import { quoted } from '../../support/text.js';
import { AgentFault } from '../fault.js';

export const PROTOCOL_VERSION = 1;

/** The position is left out: it holds every hand. */
export function hello(game: string, setup: Setup | undefined): object {
  return { type: 'hello', protocol: PROTOCOL_VERSION, game, settings: setup?.settings, board: setup?.board };
}

export function parseObject(line: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(line.trim());
    if (typeof value === 'object' && value !== null && !Array.isArray(value)) return value as Record<string, unknown>;
  } catch {
    // Reported below, with the line.
  }
  throw new AgentFault('protocol', `it answered ${quoted(line)}, which is not a JSON object. Print to standard error`);
}

export interface Reply {
  readonly action: unknown;
  readonly reason: string | undefined;
}

/** Reads the answer to a `decide`. Whether the action is legal is the game's to say. */
export function parseReply(line: string, candidates: readonly unknown[]): Reply {
  const { action, choice, reason } = parseObject(line);
  if ((action === undefined) === (choice === undefined)) {
    throw new AgentFault('protocol', `it answered ${quoted(line)}, which must have either "choice" or "action"`);
  }
  if (choice !== undefined && !(Number.isInteger(choice) && (choice as number) in candidates)) {
    throw new AgentFault('illegal', `it answered ${quoted(line)}, but the choices are 0 to ${candidates.length - 1}`);
  }
  return {
    action: choice === undefined ? action : candidates[choice as number],
    reason: typeof reason === 'string' ? reason : undefined,
  };
}
