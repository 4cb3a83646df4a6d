import { rmSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { figure, race, tournament } from '../harness.js';

export default async function () {
  winRate('trader', 'greedy', 20_000, 75);
  winRate('search', 'greedy', 200);
  winRate('search', 'trader', 40);

  const { greedyGames: nimonspoliGames, nimonspoli } = await loadEngines('nimonspoli');
  const { greedyGames, ufscar } = await loadEngines('ufscar');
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

/** A copy for each game, so that neither slows the code that they share. It must lie inside the package to find its files. */
async function loadEngines(copy) {
  const inBench = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
  const outfile = inBench(`../dist/turn-cost-${copy}.js`);
  await build({
    entryPoints: [inBench('turn-cost.js')],
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    packages: 'external',
  });
  return import(pathToFileURL(outfile)).finally(() => rmSync(outfile));
}
