export { type Answer, BaseAgent } from './agents/base.js';
export { Agent } from './agents/nimonspoli/agent.js';
export type { Match, Outcome, SeatView } from './engine/game.js';
export type { Action } from './engine/nimonspoli/actions.js';
export type { View } from './engine/nimonspoli/view.js';
export * from './library/learning.js';
export * from './library/research.js';
export * from './library/small-games.js';
export * from './library/ufscar.js';
