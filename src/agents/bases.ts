// The classes that users' agents extend.
export { BaseAgent } from './base.js';
export { Agent } from './nimonspoli/agent.js';
export { RpsAgent } from './rps/agent.js';
export { SudokuAgent } from './sudoku/agent.js';
export { UfscarAgent } from './ufscar/agent.js';
