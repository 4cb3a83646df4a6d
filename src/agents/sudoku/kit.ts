import { sudoku } from '../../engine/sudoku/game.js';
import type { Action, Event } from '../../engine/sudoku/rules.js';
import type { View } from '../../engine/sudoku/view.js';
import { decisionsOf } from '../decisions.js';
import type { Kit } from '../kit.js';
import { Random } from '../random.js';
import { Singles, Solver, SudokuAgent } from './agent.js';
import { encoding } from './encoding.js';

export const kit: Kit<Action, View, Event> = {
  game: sudoku,
  agents: { random: Random<Action>, singles: Singles, solver: Solver },
  standIn: 'random',
  demonstration: ['solver', 'singles', 'random'],
  classes: { SudokuAgent, SudokuSingles: Singles, SudokuSolver: Solver, Random },
  decisions: decisionsOf(SudokuAgent, { deduce: (entry: Action) => entry, guess: (entry: Action) => entry }),
  encoding,
};
