import * as Plot from '@observablehq/plot';
import { START } from '../../sim/analysis/books.js';
import type { Figures } from '../../sim/analysis/figures.js';
import type { AgentLedger, CardFigures } from '../../sim/analysis/sample.js';
import { percent } from '../../support/text.js';
import type { Chart, Table } from './page.js';
import { drawPlot } from './plot.js';
import { clipped, colourAt, INK, type Picture, ranked, rowLabels, withLegend } from './svg.js';

/** A table has no room for more columns. */
const MAX_AGENTS = 10;
const ROW = 34;

/** Where each agent's money came from and went, and what it did with its cards. */
export function ledgerCharts({ map, sample, summary: { standings } }: Figures): Chart[] {
  if (map === undefined || sample === undefined) return [];
  const ledgers = standings.slice(0, MAX_AGENTS).flatMap(({ agent }, place) => {
    const ledger = sample.ledger.find((entry) => entry.agent === agent);
    return ledger === undefined ? [] : { ...ledger, agent: ranked(agent, place) };
  });
  if (ledgers.length === 0) return [];
  const rest = standings.length > MAX_AGENTS ? ` These are the best ${MAX_AGENTS} agents; --json has all.` : '';
  const money: Chart = {
    name: 'ledger',
    title: 'Where the money comes from',
    about: `Each agent's mean money in a game, in ${map.currency}, by cause: what it paid is on the left, and what it got on the right.${rest}`,
    draw: (width) => drawFlows(ledgers, width),
    tables: [moneyTable(ledgers)],
  };
  if (sample.cards.length === 0) return [money];
  const header = ['Drawn', 'Used', 'Dropped', 'Used, of those drawn'];
  const byAgent = ledgers.flatMap(({ agent, cards }) => cards.map((card) => cardRow(card, `${agent}: ${card.card}`)));
  const cards: Chart = {
    name: 'cards',
    title: 'Skill cards',
    about: `How often one seat draws, uses and drops each card in a game. The rest were still in hand at the end, or lost in a bankruptcy.${rest}`,
    tables: [
      { header: ['Card', ...header], rows: sample.cards.map((card) => cardRow(card, card.card)) },
      { caption: 'By agent', header: ['Agent and card', ...header], rows: byAgent },
    ],
  };
  return [money, cards];
}

function drawFlows(ledgers: readonly AgentLedger[], width: number): Picture {
  const causes = ledgers[0].causes.map(({ cause }) => cause).filter((cause) => cause !== START);
  const flows = ledgers.flatMap((ledger, row) =>
    causes.flatMap((cause, place) => {
      const flow = ledger.causes.find((entry) => entry.cause === cause);
      return [flow?.in ?? 0, -(flow?.out ?? 0)].map((amount) => ({
        row,
        amount,
        colour: colourAt(place),
        title: `${clipped(ledger.agent)}, ${cause}: ${signed(amount)}`,
      }));
    }),
  );
  const { labels, margin } = rowLabels(
    ledgers.map(({ agent }) => agent),
    width,
  );
  const height = ROW * ledgers.length + 28;
  const content = drawPlot({
    width,
    height,
    marginTop: 4,
    marginBottom: 24,
    marginLeft: margin,
    marginRight: 20,
    x: { nice: true, grid: true, ticks: width / 110, label: null },
    y: { type: 'band', domain: [...ledgers.keys()], tickFormat: (at: number) => labels[at], tickSize: 0, label: null },
    color: { type: 'identity' },
    marks: [
      Plot.barX(flows, { x: 'amount', y: 'row', fill: 'colour', title: 'title', insetTop: 2, insetBottom: 2 }),
      Plot.ruleX([0], { stroke: INK }),
    ],
  });
  return withLegend(causes, { content, width, height });
}

/** A column for each agent, which adds up to its last row. */
function moneyTable(ledgers: readonly AgentLedger[]): Table {
  const rowsOf = (way: 'in' | 'out', sign: number): string[][] =>
    ledgers[0].causes.flatMap(({ cause }, at) => {
      const amounts = ledgers.map(({ causes }) => sign * causes[at][way]);
      const name = cause === START ? cause : `${cause}, ${way}`;
      return amounts.every((amount) => amount === 0) ? [] : [[name, ...amounts.map(signed)]];
    });
  return {
    caption: 'The ledger',
    header: ['Cause', ...ledgers.map(({ agent }) => agent)],
    rows: [...rowsOf('in', 1), ...rowsOf('out', -1), ['final cash', ...ledgers.map(({ cash }) => cash.toFixed(1))]],
  };
}

function signed(amount: number): string {
  return `${amount < 0 ? '−' : amount > 0 ? '+' : ''}${Math.abs(amount).toFixed(1)}`;
}

function cardRow({ drawn, used, dropped }: CardFigures, name: string): string[] {
  return [name, ...[drawn, used, dropped].map((mean) => mean.toFixed(2)), drawn > 0 ? percent(used / drawn, 0) : ''];
}
