import type { Values } from '../engine/parameters.js';
import { InputError } from '../support/errors.js';
import { isPrintable, quoted } from '../support/text.js';

/** An agent as a user names it, taken apart. It is plain JSON. */
export interface AgentSpec {
  /** As it was typed. */
  readonly text: string;
  /** In the results: its `name` parameter, or else its text. */
  readonly name: string;
  readonly kind: 'builtIn' | 'file' | 'exec';
  /** A built-in's name, a file's path, or a command line. */
  readonly source: string;
  readonly params: Values;
  /** A built-in's revision. */
  readonly version?: number;
  /** For a file or a command, the folder that its paths are relative to. */
  readonly folder?: string;
  /** SHA-256 of the agent's own file. */
  readonly hash?: string;
  /** The other files that it is made of. */
  readonly files?: FileHashes;
  /** For an entrant that is made of two earlier ones: the second takes this decision, and the first all others. */
  readonly mix?: { readonly parts: readonly [number, number]; readonly decision: string };
}

/** SHA-256 by path. A file that the agent writes has `null`. */
export type FileHashes = Readonly<Record<string, string | null>>;

const MAX_AGENT_TEXT = 2000;

const EXEC = 'exec:';
const SCRIPT = /\.[cm]?[jt]s$/i;
const MODEL = /\.onnx$/i;
const PROGRAM = /\.(py|rb|sh|jl|r|jar|exe|lua|pl|php|class)$/i;
/** A colon starts a parameter only before `key=`, so that paths and names may hold colons. */
const BEFORE_PARAMETER = /:(?=\s*[A-Za-z_]\w*\s*=)/;

export function looksLikeFile(source: string): boolean {
  return SCRIPT.test(source) || isModel(source) || /[/\\]/.test(source);
}

export function isModel(path: string): boolean {
  return MODEL.test(path);
}

export function isCode(path: string): boolean {
  return SCRIPT.test(path) || PROGRAM.test(path);
}

/** A user's game is found, versioned and allowed to run just as an agent's file is. */
export function gameFileSpec(path: string): AgentSpec {
  return { text: path, name: path, kind: 'file', source: path, params: {} };
}

/** Splits a list of agents at its commas. */
export function splitAgents(list: string): string[] {
  const texts = list.split(',').map((text) => text.trim());
  if (texts.includes('')) throw new InputError(`the list ${quoted(list)} has an empty entry`);
  return texts;
}

/** Reads `NAME:key=value…`, `PATH:key=value…` or `exec:COMMAND`. It does not look for the agent. */
export function parseAgent(typed: string): AgentSpec {
  if (typeof typed !== 'string')
    throw new InputError("give each agent as a name or a file's path: ['./mine.ts', 'greedy']");
  const text = typed.trim();
  const problem = (cause: string): InputError => new InputError(`the agent ${quoted(text)} ${cause}`);
  if (text.length > MAX_AGENT_TEXT) throw problem(`is longer than ${MAX_AGENT_TEXT} characters`);
  if (!isPrintable(text)) throw problem('holds a control character');
  if (text.startsWith(EXEC)) return { text, name: text, kind: 'exec', source: text.slice(EXEC.length), params: {} };

  const [source, ...pairs] = text.split(BEFORE_PARAMETER).map((part) => part.trim());
  if (source === '') throw problem('names no agent');
  if (PROGRAM.test(source)) throw problem('is a program. Give its command after exec:, as in "exec:python3 bot.py"');
  const kind = looksLikeFile(source) ? 'file' : 'builtIn';
  if (source.includes(':') && !SCRIPT.test(source) && !isModel(source))
    throw problem('has a parameter that is not written :key=value');

  const given = new Map<string, string>();
  for (const pair of pairs) {
    const key = pair.slice(0, pair.indexOf('=')).trim();
    if (given.has(key)) throw problem(`sets ${key} twice`);
    given.set(key, pair.slice(pair.indexOf('=') + 1).trim());
  }
  const name = given.get('name') ?? text;
  if (name === '') throw problem('has an empty name');
  given.delete('name');
  return { text, name, kind, source, params: Object.fromEntries(given) };
}

/** The text that names an agent with these parameters. */
export function agentText(source: string, params: Values): string {
  return [source, ...Object.entries(params).map(([key, value]) => `${key}=${value}`)].join(':');
}
