// Whatever is exported here is kept for good. tests/library.test.ts holds the list.
// A type is here only if users must write its name in a signature of their own.

// Agents, what they see and do, and the same as numbers for learning.
export { BaseAgent } from './agents/base.js';
export type { Encoding } from './agents/encoding.js';
export type { Kit } from './agents/kit.js';
export { Agent } from './agents/nimonspoli/agent.js';
export { Greedy, Passive } from './agents/nimonspoli/baselines.js';
export { Cautious } from './agents/nimonspoli/cautious.js';
export { Champion } from './agents/nimonspoli/champion/champion.js';
export { ACTION_NAMES, legalActions } from './agents/nimonspoli/encoding/actions.js';
export { OBSERVATION_NAMES, observe } from './agents/nimonspoli/encoding/observation.js';
export { Expert } from './agents/nimonspoli/expert/expert.js';
export { Search } from './agents/nimonspoli/search.js';
export { Random } from './agents/random.js';
export { RpsAgent } from './agents/rps/agent.js';
export { Expert as RpsExpert } from './agents/rps/expert.js';
export {
  Copy as RpsCopy,
  Cycle as RpsCycle,
  Frequency as RpsFrequency,
  Markov as RpsMarkov,
  RandomHand as RpsRandom,
  Rock as RpsRock,
} from './agents/rps/strategies.js';
export { Singles as SudokuSingles, Solver as SudokuSolver, SudokuAgent } from './agents/sudoku/agent.js';
export { Greedy as UfscarGreedy, UfscarAgent } from './agents/ufscar/agent.js';
export { Search as UfscarSearch } from './agents/ufscar/search.js';
export { Trader as UfscarTrader } from './agents/ufscar/trader.js';
export type { Game, Match, Observer, Outcome, SeatView, Setup } from './engine/game.js';
export type { Luck } from './engine/luck.js';
export type { Action } from './engine/nimonspoli/actions.js';
export type { PublicEvent } from './engine/nimonspoli/events.js';
export type { View } from './engine/nimonspoli/view.js';
export { type Hand as RpsHand, handThatBeats } from './engine/rps/rules.js';
export type { View as RpsView } from './engine/rps/view.js';
export type { Entry as SudokuEntry } from './engine/sudoku/rules.js';
export type { View as SudokuView } from './engine/sudoku/view.js';
export type { Action as UfscarAction, Offer as UfscarOffer } from './engine/ufscar/actions.js';
export type { View as UfscarView } from './engine/ufscar/view.js';
export type { TrainOptions } from './games/nimonspoli/training/design.js';
export type { Training } from './games/nimonspoli/training/train.js';
// Runs, and their options and results.
export {
  ablate,
  compare,
  createBatchEnvironment,
  createEnvironment,
  population,
  readBoard,
  readDecisions,
  readEvents,
  review,
  solveSudoku,
  sweep,
  tournament,
  train,
  tune,
} from './library.js';
export type { ExportOptions } from './sim/analysis/export.js';
export type { Row } from './sim/analysis/rows.js';
export type { AblateOptions, Ablation } from './sim/experiments/ablate.js';
export type { CompareOptions, Comparison } from './sim/experiments/compare.js';
export type { Population, PopulationOptions } from './sim/experiments/population.js';
export type { Sweep, SweepOptions } from './sim/experiments/sweep.js';
export type { TournamentOptions, TournamentResult } from './sim/experiments/tournament.js';
export type { TuneOptions, Tuning } from './sim/experiments/tune.js';
export type { BatchEnvironment, BatchOptions } from './sim/learning/batch.js';
export type { Environment, StepResult } from './sim/learning/environment.js';
export type { EnvironmentOptions } from './sim/learning/options.js';
export type { Review } from './ui/review/reviewer.js';
export type { ReviewOptions } from './ui/review/stored.js';
