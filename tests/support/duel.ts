import { createAgent } from '../../src/agents/base.js';
import { kit } from '../../src/agents/nimonspoli/kit.js';
import { Luck } from '../../src/engine/luck.js';
import { defaultsOf, type Values } from '../../src/engine/parameters.js';
import { playOut } from './play-out.js';
import { setupOf } from './setup.js';

/** A new built-in Nimonspoli agent. */
export function builtIn(name: string, params: Values = {}) {
  const Class = kit.agents[name];
  return createAgent(Class, { ...defaultsOf(Class.parameters), ...params });
}

/** The share of games that one seat of an agent wins against three of another, moving round the table. */
export function winRate(agent: string, field: string, games: number, options: Parameters<typeof setupOf>[0] = {}) {
  const start = kit.game.prepare(setupOf(options));
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const agents = [0, 1, 2, 3].map((seat) => builtIn(seat === game % 4 ? agent : field));
    if (playOut(start(4, Luck.ofBlock('duel', game)), agents).seats[game % 4].won) wins++;
  }
  return wins / games;
}
