import { type Board, MAX_TILES } from '../../../../engine/nimonspoli/board.js';
import { CARD_KINDS, type CardKind } from '../../../../engine/nimonspoli/cards.js';
import { FORCED_FINE_TURN } from '../../../../engine/nimonspoli/jail.js';
import { SETTINGS, type Settings } from '../../../../engine/nimonspoli/settings.js';
import { settingsFromJson } from '../../../../sim/plan/setup.js';
import { refuse } from '../../../../support/file-faults.js';
import { Json } from '../../../../support/json.js';
import { grouped } from '../../../../support/text.js';
import type { Line } from '../../../../support/text-file.js';
import { boardFromJson } from '../boards/from-json.js';
import { MAX_CARDS, MAX_DRAWS, MAX_PLAYERS, MIN_PLAYERS } from './limits.js';
import type { Save } from './save.js';
import { saveLines } from './words.js';

// What the assignment's format cannot hold follows the log, in lines of `#nimonspoli:KEY JSON`.

const VERSION = 1;
const PREFIX = '#nimonspoli:';
const KEYS = ['version', 'board', 'settings', 'players', 'discards', 'luck', 'unranked'] as const;
type Key = (typeof KEYS)[number];

export interface PlayerExtras {
  readonly tile: number;
  readonly jailTurn: number;
  readonly out: number;
  readonly agent: string | undefined;
}

export interface Extras extends Pick<Save, 'luck' | 'unranked'> {
  readonly board: Board;
  readonly settings: Settings;
  /** In the order that the file lists them. */
  readonly players: PlayerExtras[];
  readonly discards: CardKind[];
}

export function formatExtras({ setup, position, listed, agents, luck, unranked }: Save): string[] {
  // The first line of the save has it, and one place to edit is enough.
  const { MAX_TURN, ...settings } = setup.settings;
  const values: Record<Key, unknown> = {
    version: VERSION,
    board: setup.board,
    settings,
    players: listed.map((seat) => {
      const { tile, jailTurn, out } = position.players[seat];
      return { tile, jailTurn, out, agent: agents[seat] };
    }),
    discards: position.discards,
    // A save that opens with fresh luck is better than one that does not open.
    luck: luck !== undefined && canTakeUp(luck.drawn) ? luck : null,
    unranked: unranked ?? false,
  };
  return KEYS.map((key) => `${PREFIX}${key} ${JSON.stringify(values[key])}`);
}

/** Our own lines, or `undefined` for a save that has none. They come all together or not at all. */
export function readExtras(text: string, source: string): Extras | undefined {
  if (!text.includes(PREFIX)) return undefined;
  const lines = ownLines(text, source);
  if (lines.size === 0) return undefined;
  const last = { source, line: Math.max(...Array.from(lines.values(), ({ line }) => line)) };
  const read = (key: Key): Json =>
    parseLine(lines.get(key) ?? refuse(last, 'missing', `the line ${PREFIX}${key} is missing`), key, source);

  const version = read('version').whole(1, Number.MAX_SAFE_INTEGER);
  if (version > VERSION) {
    const cause = `the save has format version ${version}, and this reads up to ${VERSION}; use a newer nimonspoli`;
    refuse({ source, line: lines.get('version')?.line }, 'newerVersion', cause);
  }
  return {
    board: boardFromJson(read('board')),
    settings: settingsFromJson(SETTINGS, read('settings')) as Settings,
    players: read('players').list(MIN_PLAYERS, MAX_PLAYERS).map(playerFromJson),
    discards: read('discards')
      .list(0, MAX_CARDS)
      .map((card) => card.oneOf(CARD_KINDS)),
    luck: luckFromJson(read('luck')),
    unranked: read('unranked').flag(),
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

function parseLine({ line, text }: Line, key: Key, source: string): Json {
  const place = { source, line };
  try {
    return new Json(JSON.parse(text.slice(PREFIX.length + key.length).trim()), place, key);
  } catch {
    refuse(place, 'badRow', `the line ${PREFIX}${key} is damaged or cut short: it is not JSON`);
  }
}

function playerFromJson(json: Json): PlayerExtras {
  const agent = json.get('agent');
  return {
    tile: json.get('tile').whole(0, MAX_TILES - 1),
    jailTurn: json.get('jailTurn').whole(0, FORCED_FINE_TURN),
    out: json.get('out').whole(0, MAX_PLAYERS),
    agent: agent.value === undefined ? undefined : agent.text(),
  };
}

function luckFromJson(json: Json): Save['luck'] {
  if (json.value === null) return undefined;
  const streams = json.get('drawn');
  // One stream for the cards, and two for each seat.
  const drawn = streams.list(0, 1 + 2 * MAX_PLAYERS).map((count) => count.whole(0, MAX_DRAWS));
  streams.must(canTakeUp(drawn), `add up to at most ${grouped(MAX_DRAWS)}`);
  return { key: json.get('key').whole(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER), drawn };
}

function canTakeUp(drawn: readonly number[]): boolean {
  return drawn.reduce((sum, count) => sum + count, 0) <= MAX_DRAWS;
}
