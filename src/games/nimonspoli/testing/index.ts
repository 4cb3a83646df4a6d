export type { Board } from '../../../engine/nimonspoli/board.js';
export type { Event } from '../../../engine/nimonspoli/events.js';
export type { Settings } from '../../../engine/nimonspoli/settings.js';
export {
  arbitraryBoard,
  arbitraryGame,
  arbitraryPlay,
  arbitrarySettings,
} from './arbitraries.js';
export { type CheckOptions, checkGame } from './check-game.js';
export { checkInvariants } from './invariants.js';
export { openMatch, type TestGame } from './test-game.js';
