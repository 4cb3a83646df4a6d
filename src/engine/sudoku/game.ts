import type { Game, Observer } from '../game.js';
import type { Luck } from '../luck.js';
import type { ValuesOf } from '../parameters.js';
import { generate } from './generator.js';
import type { Grid } from './grid.js';
import { SudokuMatch } from './match.js';
import { type Action, ENDINGS, type Event, MEASURES, SETTINGS } from './rules.js';
import type { View } from './view.js';

export const sudoku: Game<Action, View, Event> = {
  name: 'sudoku',
  players: { min: 1, max: 1 },
  settings: SETTINGS,
  endings: ENDINGS,
  measures: MEASURES,
  publicEvent: (event) => event,

  prepare(setup) {
    const { level, moves } = setup.settings as ValuesOf<typeof SETTINGS>;
    return (_, luck, observer) => startMatch(generate(level, luck.cards), moves, luck, observer);
  },
};

/** `moves` is `Infinity` for a person. */
export function startMatch(givens: Grid, moves: number, luck: Luck, observer?: Observer<Event>): SudokuMatch {
  observer?.({ type: 'dealt', givens: [...givens] });
  return new SudokuMatch({ givens, grid: [...givens], moves, entries: 0, end: undefined, luck, observer });
}
