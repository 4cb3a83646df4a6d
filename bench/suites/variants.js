import { Expert, readBoard } from 'nimonspoli';
import { openMatch } from 'nimonspoli/testing';
import { figure, intervalOf, tournament } from '../harness.js';

const { board } = await readBoard();

/** Each rule option alone, at a value far from its default. */
const OPTIONS = [
  'auctions=false',
  'winBy=wealth',
  'parkingPot=true',
  'jailFreeCard=true',
  'handLimit=1',
  ...['move', 'discount', 'shield', 'teleport', 'lasso', 'demolition'].map((kind) => `cards.${kind}=0`),
  'cards.swap=2',
  'cards.freeze=2',
  'birthday=500',
  'doctor=0',
  'election=0',
];

export default function suite() {
  for (const option of OPTIONS) {
    const table = ['--agents', 'expert,greedy,greedy,greedy', '--games', 4000, '--seed', 'variants'];
    const { standings } = tournament(...table, '--set', option);
    const { winRate, low, high } = standings.find(({ agent }) => agent === 'expert');
    const faults = standings.reduce((sum, standing) => sum + standing.faults, 0);
    figure(`expert against three greedy, ${option}`, 100 * winRate, {
      least: option === 'winBy=wealth' ? 45 : 60,
      unit: '%',
      digits: 1,
      detail: `${intervalOf({ low, high })}, ${faults} faults`,
    });
  }
  for (const copies of [2, 0]) {
    figure(`Levels that four expert build in a game, cards.demolition=${copies}`, levelsBuilt(copies), { digits: 1 });
  }
}

function levelsBuilt(demolitions) {
  const games = 500;
  let built = 0;
  for (let seed = 0; seed < games; seed++) {
    const game = { board, settings: { 'cards.demolition': demolitions }, players: 4, seed: String(seed) };
    const match = openMatch(game, ({ type }) => {
      if (type === 'built') built++;
    });
    const agents = Array.from({ length: 4 }, () => new Expert());
    while (match.actor !== -1) match.apply(agents[match.actor].decide(match.view(match.actor)));
  }
  return built / games;
}
