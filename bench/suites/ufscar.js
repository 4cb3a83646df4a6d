import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { figure, race, scratch, tournament } from '../harness.js';

export default async function () {
  winRate('trader', 'greedy', 20_000, 75);
  winRate('search', 'greedy', 200);
  winRate('search', 'trader', 60);

  const { greedyGames: nimonspoliGames, nimonspoli } = await loadEngines();
  const { greedyGames, ufscar } = await loadEngines();
  const cases = {
    nimonspoli: nimonspoliGames(nimonspoli, 20_000),
    'whole games': greedyGames(ufscar, 1500),
    // Most turns of a whole game come after the last purchase, and are cheaper than these.
    'the first 15 rounds': greedyGames(ufscar, 20_000, { roundCap: 15 }),
  };
  const seconds = await race(Object.fromEntries(Object.entries(cases).map(([name, { play }]) => [name, play])));
  // Counted after the timing, since an observer changes what the compiler makes of the engine.
  const [usual, ...costs] = Object.keys(cases).map((name) => [name, (1e9 * seconds[name]) / cases[name].countTurns()]);
  for (const [name, cost] of costs) {
    const detail = `${cost.toFixed(0)} ns against ${usual[1].toFixed(0)} ns`;
    figure(`A turn of four greedy in ${name}, over a Nimonspoli turn`, cost / usual[1], { most: 1, detail });
  }
}

function winRate(agent, rival, games, least) {
  const agents = [agent, rival, rival, rival].join();
  const { standings } = tournament('--game', 'ufscar', '--agents', agents, '--games', games, '--seed', 'bench');
  const { winRate, low, high } = standings.find((row) => row.agent === agent);
  const detail = `${(100 * low).toFixed(1)}% to ${(100 * high).toFixed(1)}% in ${games} games`;
  figure(`${agent} against three ${rival}`, 100 * winRate, { unit: '%', digits: 1, least, detail });
}

/** A fresh copy each time, so that neither game slows the code that they share. */
async function loadEngines() {
  const outfile = join(scratch(), 'turn-cost.cjs');
  const entry = fileURLToPath(new URL('../turn-cost.js', import.meta.url));
  await build({ entryPoints: [entry], outfile, bundle: true, platform: 'node', logLevel: 'error' });
  return (await import(pathToFileURL(outfile))).default;
}
