import * as z from 'zod';
import { type Board, MAX_TILES } from '../../../../engine/nimonspoli/board.js';
import type { CardKind } from '../../../../engine/nimonspoli/cards.js';
import { FORCED_FINE_TURN } from '../../../../engine/nimonspoli/jail.js';
import { SETTINGS, type Settings } from '../../../../engine/nimonspoli/settings.js';
import { type Place, refuse } from '../../../../support/file-faults.js';
import { checkJson, valuesSchema } from '../../../../support/json.js';
import { grouped } from '../../../../support/text.js';
import type { Line } from '../../../../support/text-file.js';
import { saveLines } from './reader.js';
import { MAX_CASH, MAX_DRAWS, MAX_PLAYERS, MIN_PLAYERS, type Save } from './save.js';
import { boardSchema, pileSchema, upTo } from './schema.js';

// What the assignment's format cannot hold follows the log, in lines of `#nimonspoli:KEY JSON`.

const VERSION = 2;
const PREFIX = '#nimonspoli:';
const KEYS = ['version', 'board', 'settings', 'players', 'discards', 'luck', 'unranked', 'pot', 'match'] as const;
type Key = (typeof KEYS)[number];

const playerSchema = z.object({
  tile: upTo(MAX_TILES - 1),
  jailTurn: upTo(FORCED_FINE_TURN),
  out: upTo(MAX_PLAYERS),
  agent: z.string().optional(),
  freezing: upTo(MAX_TILES - 1).optional(),
});
export type PlayerExtras = z.infer<typeof playerSchema>;

const luckSchema = z.object({
  key: z.int(),
  // One stream for the cards, and two for each seat.
  drawn: z
    .array(upTo(MAX_DRAWS))
    .max(1 + 2 * MAX_PLAYERS)
    .refine(canRestore, `must add up to at most ${grouped(MAX_DRAWS)}`),
});

export interface Extras extends Pick<Save, 'luck' | 'unranked' | 'match'> {
  readonly board: Board;
  readonly settings: Settings;
  /** In the order that the file lists them. */
  readonly players: PlayerExtras[];
  readonly discards: CardKind[];
  readonly pot?: number;
}

export function formatExtras({ setup, position, listed, agents, luck, unranked, match }: Save): string[] {
  // MAX_TURN is left out because the save's first line has it, where a user may edit it.
  const { MAX_TURN, ...settings } = setup.settings;
  const values: Record<Key, unknown> = {
    version: VERSION,
    board: setup.board,
    settings,
    players: listed.map((seat) => {
      const { tile, jailTurn, out } = position.players[seat];
      const freezing = position.holdings.find(({ frozenBy }) => frozenBy === seat)?.tile;
      return { tile, jailTurn, out, agent: agents[seat], freezing };
    }),
    discards: position.discards,
    // A save that opens with fresh luck is better than one that does not open.
    luck: luck !== undefined && canRestore(luck.drawn) ? luck : null,
    unranked: unranked ?? false,
    pot: position.pot ?? 0,
    match: match ?? null,
  };
  return KEYS.map((key) => `${PREFIX}${key} ${JSON.stringify(values[key])}`);
}

/** Our own lines, or `undefined` for a save that has none. They come all together or not at all. */
export function readExtras(text: string, source: string): Extras | undefined {
  if (!text.includes(PREFIX)) return undefined;
  const lines = ownLines(text, source);
  if (lines.size === 0) return undefined;
  const last = { source, line: Math.max(...Array.from(lines.values(), ({ line }) => line)) };
  const read = <Value>(key: Key, schema: z.ZodType<Value>): Value => {
    const { line, text } = lines.get(key) ?? refuse(last, 'missing', `the line ${PREFIX}${key} is missing`);
    return checkJson(schema, parseLine(text, key, { source, line }), { source, line }, key);
  };

  const version = read('version', z.int().min(1));
  if (version > VERSION) {
    const cause = `the save has format version ${version}, and this reads up to ${VERSION}; use a newer nimonspoli`;
    refuse({ source, line: lines.get('version')?.line }, 'newerVersion', cause);
  }
  return {
    board: read('board', boardSchema),
    settings: read('settings', valuesSchema(SETTINGS)) as Settings,
    players: read('players', z.array(playerSchema).min(MIN_PLAYERS).max(MAX_PLAYERS)),
    discards: read('discards', pileSchema),
    luck: read('luck', luckSchema.nullable()) ?? undefined,
    unranked: read('unranked', z.boolean()),
    ...(version >= 2 && {
      pot: read('pot', upTo(MAX_CASH)),
      match: read('match', z.string().max(64).nullable()) ?? undefined,
    }),
  };
}

function ownLines(text: string, source: string): Map<Key, Line> {
  const lines = new Map<Key, Line>();
  for (const next of saveLines(text, source)) {
    if (!next.text.startsWith(PREFIX)) continue;
    const key = KEYS.find((known) => next.text.startsWith(known, PREFIX.length));
    if (key === undefined) continue;
    if (lines.has(key)) refuse({ source, line: next.line }, 'repeated', `a second line ${PREFIX}${key}`);
    lines.set(key, next);
  }
  return lines;
}

function parseLine(text: string, key: Key, place: Place): unknown {
  try {
    return JSON.parse(text.slice(PREFIX.length + key.length).trim());
  } catch {
    refuse(place, 'badRow', `the line ${PREFIX}${key} is damaged or cut short: it is not JSON`);
  }
}

function canRestore(drawn: readonly number[]): boolean {
  return drawn.reduce((sum, count) => sum + count, 0) <= MAX_DRAWS;
}
