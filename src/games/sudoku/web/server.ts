import { Hono } from 'hono';
import { LEVELS } from '../../../engine/sudoku/generator.js';
import type { Damage } from '../../../support/data-folder.js';
import { InputError } from '../../../support/errors.js';
import type { ScoresPage, SudokuFrame } from '../../../ui/web/protocol.js';
import { bodyOf, langOf, REQUESTS, type SudokuMove, stale } from '../../../ui/web/server/requests.js';
import { HighScores, SCORES_SHOWN } from '../files/scores.js';
import { type SittingRefusal, SUDOKU } from '../messages/messages.js';
import { SudokuSitting } from '../session/sitting.js';

/** The server's one Sudoku sitting. */
export function sudokuRoutes(nextSeed: () => string): Hono {
  const damages: Damage[] = [];
  const scores = new HighScores((damage) => damages.push(damage));
  let sitting: SudokuSitting | undefined;
  let puzzle = '';
  const frame = (): SudokuFrame => ({ sitting: sitting ? { ...sitting.snapshot(), puzzle } : null });

  function make(at: SudokuSitting, move: SudokuMove): SittingRefusal | undefined | Promise<SittingRefusal | number> {
    if (move.type === 'enter') return at.enter(move.cell, move.digit);
    if (move.type === 'record') return at.record(move.name);
    if (move.type !== 'exit') return at[move.type]();
    sitting = undefined;
    return undefined;
  }

  return new Hono()
    .get('/', (c) => c.json(frame()))
    .get('/scores', async (c) => {
      const table = await scores.read();
      const best = LEVELS.map((level) => ({ level, scores: table[level].slice(0, SCORES_SHOWN) }));
      const warnings = damages.splice(0).map(({ path, keptAs }) => SUDOKU[langOf(c)].scoresDamaged(path, keptAs));
      return c.json({ levels: best, warnings } satisfies ScoresPage);
    })
    .post('/deal', async (c) => {
      const { level } = await bodyOf(c, REQUESTS.deal);
      if (sitting === undefined) sitting = new SudokuSitting({ level, seed: nextSeed(), scores });
      else sitting.restart(level);
      puzzle = crypto.randomUUID();
      return c.json(frame());
    })
    .post('/move', async (c) => {
      const [request, lang] = [await bodyOf(c, REQUESTS.move), langOf(c)];
      if (sitting === undefined || request.puzzle !== puzzle) throw stale(lang);
      const answer = await make(sitting, request.move);
      if (typeof answer === 'string') throw new InputError(SUDOKU[lang].refusals[answer]);
      return c.json({ ...frame(), place: answer } satisfies SudokuFrame);
    });
}
