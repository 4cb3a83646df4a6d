// Bundled by suites/ufscar.js, since it reaches past the public library to time the engines alone.

import { Luck } from '../src/engine/luck.ts';
import { defaultsOf } from '../src/engine/parameters.ts';
import { playOut } from '../tests/support/play-out.ts';
import { setupOf } from '../tests/support/setup.ts';

export { kit as nimonspoli } from '../src/agents/nimonspoli/kit.ts';
export { kit as ufscar } from '../src/agents/ufscar/kit.ts';

/** A function that plays the same games of four `greedy` each time, and how many turns those take. */
export function greedyGames({ game, agents }, games, set) {
  const start = game.prepare(
    game.name === 'nimonspoli' ? setupOf({ set }) : { settings: { ...defaultsOf(game.settings), ...set } },
  );
  const play = (observer) => {
    for (let block = 0; block < games; block++) {
      const players = [0, 1, 2, 3].map(() => new agents.greedy());
      playOut(start(4, Luck.ofBlock('turns', block), observer), players);
    }
  };
  const countTurns = () => {
    let turns = 0;
    play(({ type }) => {
      if (type === 'turn') turns++;
    });
    return turns;
  };
  return { play: () => play(undefined), countTurns };
}
