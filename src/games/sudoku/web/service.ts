import { Hono } from 'hono';
import * as z from 'zod';
import { LEVELS, type Level } from '../../../engine/sudoku/generator.js';
import { type Damage, DataFile, type DataFormat } from '../../../support/data-folder.js';
import { messageOf } from '../../../support/errors.js';
import type { ServeOptions, Service } from '../../../ui/front.js';
import { bodyOf, langOf, refused, shortText, stale } from '../../../ui/web/server/requests.js';
import { type HighScore, HighScores, SCORES_SHOWN } from '../files/scores.js';
import { type SessionRefusal, SUDOKU } from '../messages.js';
import { type KeptPuzzle, type SessionSnapshot, SudokuSession } from '../session.js';

const move = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('enter'), cell: z.int(), digit: z.int() }),
  z.strictObject({ type: z.enum(['clear', 'pause', 'resume', 'exit']) }),
  z.strictObject({ type: z.literal('record'), name: shortText }),
]);

const REQUESTS = {
  deal: z.strictObject({ level: z.enum(LEVELS) }),
  move: z.strictObject({ puzzle: shortText, move }),
};

export type SudokuMove = z.infer<typeof move>;

export interface SudokuFrame {
  /** `puzzle` tells this one from those before, so that an entry meant for another is refused. */
  readonly session: (SessionSnapshot & { readonly puzzle: string }) | null;
  /** The place that a time has just taken among the high scores. */
  readonly place?: number;
}

export interface ScoresPage {
  readonly levels: readonly { readonly level: Level; readonly scores: readonly HighScore[] }[];
  readonly warnings: readonly string[];
}

const digit = z.int().min(0).max(9);

const kept = z.object({
  puzzle: z.string(),
  level: z.enum(LEVELS),
  givens: z.array(digit).length(81),
  entries: z.array(z.tuple([z.int().min(0).max(80), digit])),
  milliseconds: z.int().nonnegative(),
});

type Kept = (KeptPuzzle & { readonly puzzle: string }) | null;

const KEPT: DataFormat<{ kept: Kept }> = {
  name: 'sudoku-puzzle.json',
  version: 1,
  schema: z.object({ kept: kept.nullable() }),
  empty: () => ({ kept: null }),
};

/** The server's one Sudoku. It is kept at a pause, once solved, and when the server stops, and found again at its start. */
export async function sudokuService({ nextSeed, warn }: ServeOptions): Promise<Service> {
  const damages: Damage[] = [];
  const scores = new HighScores((damage) => damages.push(damage));
  const file = new DataFile(KEPT, ({ path, keptAs }) => warn(`${path} is damaged, and is kept as ${keptAs}`));
  const warnOf = (error: unknown): undefined => void warn(messageOf(error));
  const found = (await file.read().catch(warnOf))?.kept;
  let session = found ? new SudokuSession({ level: found.level, seed: found.puzzle, scores }, found) : undefined;
  let puzzle = found?.puzzle ?? '';
  let isKept = Boolean(found);
  const frame = (): SudokuFrame => ({ session: session ? { ...session.snapshot(), puzzle } : null });

  /** With nothing to keep, it deletes what was kept of this puzzle, and leaves what another server has kept. */
  async function keep(now: KeptPuzzle | undefined): Promise<void> {
    if (now === undefined && !isKept) return;
    const mine = puzzle;
    isKept = now !== undefined;
    const others = (before: { kept: Kept }): Kept => (before.kept?.puzzle === mine ? null : before.kept);
    await file.update((before) => ({ kept: now ? { ...now, puzzle: mine } : others(before) })).catch(warnOf);
  }

  function make(at: SudokuSession, move: SudokuMove): SessionRefusal | undefined | Promise<SessionRefusal | number> {
    if (move.type === 'enter') return at.enter(move.cell, move.digit);
    if (move.type === 'record') return at.record(move.name);
    if (move.type !== 'exit') return at[move.type]();
    session = undefined;
    return undefined;
  }

  async function rescue(): Promise<undefined> {
    await keep(session?.keep());
  }

  const routes = new Hono()
    .get('/', (c) => c.json(frame()))
    .get('/scores', async (c) => {
      const table = await scores.read();
      const best = LEVELS.map((level) => ({ level, scores: table[level].slice(0, SCORES_SHOWN) }));
      const warnings = damages.splice(0).map(({ path, keptAs }) => SUDOKU[langOf(c)].scoresDamaged(path, keptAs));
      return c.json({ levels: best, warnings } satisfies ScoresPage);
    })
    .post('/deal', async (c) => {
      const { level } = await bodyOf(c, REQUESTS.deal);
      await keep(undefined);
      if (session === undefined) session = new SudokuSession({ level, seed: nextSeed(), scores });
      else session.restart(level);
      puzzle = crypto.randomUUID();
      return c.json(frame());
    })
    .post('/move', async (c) => {
      const [request, lang] = [await bodyOf(c, REQUESTS.move), langOf(c)];
      if (session === undefined || request.puzzle !== puzzle) throw stale(lang);
      const answer = await make(session, request.move);
      if (typeof answer === 'string') throw refused(SUDOKU[lang].refusals[answer]);
      if (frame().session?.status !== 'playing') await keep(session?.keep());
      return c.json({ ...frame(), place: answer } satisfies SudokuFrame);
    });
  return { name: 'sudoku', about: LEVELS, routes: () => routes, rescue };
}
