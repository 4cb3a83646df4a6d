import { Hono } from 'hono';
import { z } from 'zod';
import { LEVELS, type Level } from '../../../engine/sudoku/generator.js';
import type { Damage } from '../../../support/data-folder.js';
import { InputError } from '../../../support/errors.js';
import type { ServeOptions, Service } from '../../../ui/front.js';
import { bodyOf, langOf, shortText, stale } from '../../../ui/web/server/requests.js';
import { type HighScore, HighScores, SCORES_SHOWN } from '../files/scores.js';
import { type SessionRefusal, SUDOKU } from '../messages.js';
import { type SessionSnapshot, SudokuSession } from '../session.js';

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

/** The server's one Sudoku session. */
export function sudokuService({ nextSeed }: ServeOptions): Service {
  const damages: Damage[] = [];
  const scores = new HighScores((damage) => damages.push(damage));
  let session: SudokuSession | undefined;
  let puzzle = '';
  const frame = (): SudokuFrame => ({ session: session ? { ...session.snapshot(), puzzle } : null });

  function make(at: SudokuSession, move: SudokuMove): SessionRefusal | undefined | Promise<SessionRefusal | number> {
    if (move.type === 'enter') return at.enter(move.cell, move.digit);
    if (move.type === 'record') return at.record(move.name);
    if (move.type !== 'exit') return at[move.type]();
    session = undefined;
    return undefined;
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
      if (session === undefined) session = new SudokuSession({ level, seed: nextSeed(), scores });
      else session.restart(level);
      puzzle = crypto.randomUUID();
      return c.json(frame());
    })
    .post('/move', async (c) => {
      const [request, lang] = [await bodyOf(c, REQUESTS.move), langOf(c)];
      if (session === undefined || request.puzzle !== puzzle) throw stale(lang);
      const answer = await make(session, request.move);
      if (typeof answer === 'string') throw new InputError(SUDOKU[lang].refusals[answer]);
      return c.json({ ...frame(), place: answer } satisfies SudokuFrame);
    });
  return { name: 'sudoku', about: LEVELS, routes: () => routes };
}
