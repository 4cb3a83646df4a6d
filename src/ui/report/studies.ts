// The report of each kind of study. It is drawn from the result alone, so it runs no agent.
import { join } from 'node:path';
import type { Ablation } from '../../sim/experiments/ablate.js';
import type { Comparison } from '../../sim/experiments/compare.js';
import type { Score } from '../../sim/experiments/contenders.js';
import type { StudyResult } from '../../sim/experiments/design.js';
import type { Sweep } from '../../sim/experiments/sweep.js';
import type { Tuning } from '../../sim/experiments/tune.js';
import { writeResult } from '../../sim/store/disk.js';
import type { StoredStudy, StudyKind } from '../../sim/store/study.js';
import { InputError } from '../../support/errors.js';
import { percent, plural, printable } from '../../support/text.js';
import { differenceCells, rateCells, signedPoints } from '../messages/rates.js';
import { drawBars } from './bars.js';
import { type Chart, drawPage, drawSvg, type Page, writeReport } from './page.js';
import { populationCharts } from './population.js';
import { colourAt, FAINT_INK } from './svg.js';
import { drawSweep, sweepChart } from './sweep-plot.js';

const REPORTS: Record<StudyKind, { readonly title: string; charts(result: StudyResult): Chart[] }> = {
  compare: { title: 'Which agent is better', charts: comparisonCharts },
  sweep: {
    title: 'What a change does',
    charts: (sweep: Sweep) => (sweep.points.length > 0 ? [sweepChart(sweep)] : []),
  },
  tune: { title: "Tuning an agent's parameters", charts: tuningCharts },
  ablate: { title: 'What each decision is worth', charts: ablationCharts },
  population: { title: 'Which agents survive', charts: populationCharts },
};

export function studyPage({ folder, manifest: { kind }, result }: StoredStudy): Page {
  if (result === undefined) {
    const warnings = [`It has no result yet. To go on with it: nimonspoli ${kind} --resume --out FOLDER`];
    return { title: REPORTS[kind].title, about: '', warnings, sections: [], appendix: [] };
  }
  try {
    return pageOf(kind, result as StudyResult);
  } catch {
    throw new InputError(printable(`${join(folder, 'result.json')} is damaged. ${kind} --resume writes it again`));
  }
}

/** Draws the pictures that a study leaves in its folder. */
export async function writePictures(kind: StudyKind, result: StudyResult, folder: string): Promise<void> {
  const page = pageOf(kind, result);
  if (page.sections.length === 0) return;
  if (kind === 'sweep') writeResult(join(folder, 'sweep.svg'), drawSweep(result as Sweep));
  if (kind === 'ablate') writeResult(join(folder, 'decisions.svg'), drawSvg(page, 'decisions'));
  if (kind === 'population') await writeReport(join(folder, 'report.html'), drawPage(page));
}

function pageOf(kind: StudyKind, result: StudyResult): Page {
  const { games, seed, stopped, faults } = result;
  return {
    title: REPORTS[kind].title,
    about: `${plural(games, 'game')} of ${kind}, seed ${seed}.`,
    warnings: [
      ...(stopped === undefined ? [] : [`It stopped early: ${stopped}. These figures are from the games so far.`]),
      ...faults.map(
        ({ agent, count, kind, message }) => `${agent} forfeited ${plural(count, 'time')} (${kind}): ${message}`,
      ),
    ],
    sections: REPORTS[kind].charts(result),
    appendix: [],
  };
}

function scoreChart(name: string, title: string, about: string, scores: readonly Score[]): Chart {
  const bars = scores.map(({ agent, winRate, low, high }, at) => ({
    name: agent,
    value: winRate,
    low,
    high,
    colour: colourAt(at),
  }));
  return {
    name,
    title,
    about,
    draw: (width) => drawBars(bars, { format: percent, ticks: '%' }, width),
    tables: [
      { header: ['Agent', 'Win rate', 'Interval'], rows: scores.map((score) => [score.agent, ...rateCells(score)]) },
    ],
  };
}

function comparisonCharts(result: Comparison): Chart[] {
  const { a, b, verdict, difference, alpha } = result;
  const verdicts = {
    a: `${a.agent} is better`,
    b: `${b.agent} is better`,
    level: 'They are within the margin',
    undecided: 'It is undecided',
  };
  const [lead, interval] = differenceCells(difference, result, 2);
  const about = `${verdicts[verdict]}. The first minus the second is ${lead} points (${interval}). Intervals are at ${percent(1 - alpha)}.`;
  return [scoreChart('scores', 'Win rates', about, [a, b])];
}

function tuningCharts(result: Tuning): Chart[] {
  const { agent, confirmed, best, start, difference, generations, confirmationGames } = result;
  const [gain, interval] = differenceCells(difference, result);
  const advice = confirmed ? `The gain is confirmed, so use ${agent}` : `No gain is confirmed, so keep ${agent}`;
  const leaders = generations.map((leader, at) => ({ ...leader, agent: `${at + 1}. ${leader.agent}` }));
  const caveat = 'Each is shown by the games that chose it, so it looks better than it is.';
  return [
    ...(confirmationGames > 0
      ? [
          scoreChart(
            'scores',
            'The best and the start, on fresh seeds',
            `The best gains ${gain} points (95% interval ${interval}). ${advice}`,
            [best, start],
          ),
        ]
      : []),
    ...(leaders.length > 0 ? [scoreChart('generations', 'The leader of each generation', caveat, leaders)] : []),
  ];
}

function ablationCharts({ decisions, agent, with: other, blocks }: Ablation): Chart[] {
  if (blocks === 0) return [];
  const bars = decisions.map(({ decision, difference, low, high }) => {
    const colour = high < 0 ? colourAt(0) : low > 0 ? colourAt(1) : FAINT_INK;
    return { name: decision, value: 100 * difference, low: 100 * low, high: 100 * high, colour };
  });
  const rows = decisions.map((row) => [row.decision, percent(row.winRate), ...differenceCells(row.difference, row)]);
  return [
    {
      name: 'decisions',
      title: 'Points of win rate gained by handing over one decision',
      about:
        `${agent.agent} plays with one kind of decision taken by ${other.agent}. A bar to the left is a decision that ` +
        `${agent.agent} takes better. The chance that any of the intervals misses is at most 5%.`,
      draw: (width) => drawBars(bars, { format: (value) => signedPoints(value / 100) }, width),
      tables: [{ header: ['Decision', 'Win rate', 'Difference', 'Interval'], rows }],
    },
    scoreChart('scores', 'Each agent on its own', 'Both met the same opponents and the same luck.', [agent, other]),
  ];
}
