import { SudokuAgent } from './agent.js';

export class Singles extends SudokuAgent {
  static override readonly about = 'enters naked and hidden singles, and guesses when there are none';
}
