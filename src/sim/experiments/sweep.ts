import type { Game } from '../../engine/game.js';
import type { Values } from '../../engine/parameters.js';
import { InputError } from '../../support/errors.js';
import { grouped } from '../../support/text.js';
import { readNumber } from '../../support/values.js';
import { seatingOf } from '../plan/job.js';
import { GAMES, inWholeBlocks, planTables, seatingsOf } from '../plan/plan.js';
import type { Schedule } from '../plan/schedule.js';
import { type Results, WIN } from '../play/results.js';
import { FigureSums, type Figures, type Mean } from '../stats/figures.js';
import { differenceInterval, type Interval } from '../stats/interval.js';
import { type Standing, seatsHeld } from '../stats/standings.js';
import { Sums } from '../stats/sums.js';
import { type Columns, type CsvTable, meanColumns, rounded, tabulate, WIN_COLUMNS } from '../stats/tables.js';
import type { Summary } from '../stats/tally.js';
import type { Design, RunDesign, StudyResult } from './design.js';
import { firstBoard, type Point, planGrid, readGridSetups, type Variations } from './grid.js';
import type { ExperimentOptions } from './runner.js';

export interface SweepOptions extends ExperimentOptions {
  /** Such as `{ MAX_TURN: [15, 30], 'cautious.reserve': [100, 200] }`. Every combination is played. */
  readonly vary: Variations;
  /** As for a tournament. */
  readonly agents?: readonly string[];
  /** At each point, rounded up to whole blocks. */
  readonly games?: number;
  readonly players?: number;
  readonly fixedSeats?: boolean;
}

export type Sweep = Found & StudyResult;

interface Found {
  /** What was varied. */
  readonly keys: readonly string[];
  readonly agents: readonly string[];
  /** Those that were finished. */
  readonly points: readonly SweepPoint[];
}

/** A tournament's statistics at one point of the grid, and unless it is a game of one, a designer's figures. */
export interface SweepPoint extends Summary, Partial<Figures> {
  readonly values: Values;
  readonly standings: readonly (Standing & { readonly change?: Change })[];
  /** The first seat's win rate less an even share. A game of one has none. */
  readonly firstSeat?: { readonly advantage: number } & Interval;
}

/** How far a win rate has moved from the first point. Blocks are paired, so the luck that they share cancels. */
interface Change extends Interval {
  readonly winRate: number;
}

/** Plays the same tournament, with the same luck, at each point of a grid. */
export const SWEEP: Design<SweepOptions, Found> = {
  kind: 'sweep',
  options: {
    vary: 'an object',
    agents: 'an array',
    games: 'a number',
    players: 'a number',
    fixedSeats: 'true or false',
  },
  defaults: { games: GAMES.default, fixedSeats: false },
  extendedBy: 'games',
  hasPictures: true,
  agents: ({ agents }, kit) => agents ?? kit.demonstration,
  firstBoard,
  setups: readGridSetups,

  async plan(inputs) {
    const {
      options,
      stage,
      field: { agents, listed },
    } = inputs;
    const { game } = stage.kit;
    const grid = await planGrid(inputs);
    const tables = planTables(game, listed, options.players, options.fixedSeats);
    const names = agents.map(({ name }) => name);
    const schedule = { names, ...seatingsOf(tables, stage.base.seed) };
    const block = schedule.seatings.length;
    const asked = readNumber(GAMES, options.games, 'games');
    if (grid.length * asked > GAMES.max) {
      throw new InputError(
        `${grouped(grid.length)} points of ${grouped(asked)} games make ${grouped(grid.length * asked)}; the most is ${grouped(GAMES.max)}`,
      );
    }
    // The default is rounded without a warning.
    const games = inWholeBlocks(asked === GAMES.default ? {} : options, block);

    const baseline = new Baseline(schedule, games / block);
    const points: SweepPoint[] = [];
    const runOf = ({ values, setup, agents }: Point, at: number): RunDesign => {
      const label = Object.entries(values)
        .map(([key, value]) => `${key}=${value}`)
        .join(', ');
      const figures = tables.players > 1 ? new FigureSums(game.measures.length) : undefined;
      return {
        name: folderName(label, at, grid.length),
        label,
        schedule: { agents, ...tables, figures: figures !== undefined },
        games,
        setup,
        onBlock(block) {
          baseline.add(block);
          figures?.add(block);
        },
        onEnd: (summary) =>
          points.push({ values, ...pointOf(summary, game, baseline.closePoint()), ...figures?.summary() }),
      };
    };
    return {
      games: grid.length * games,
      runs: grid.map(runOf),
      result: () => ({ keys: Object.keys(grid[0].values), agents: names, points }),
      tables: (result): Record<string, CsvTable> =>
        points.length > 0 ? { 'sweep.csv': sweepTable(sweepRows(result)) } : {},
    };
  },
};

/** The folders sort in the order of their points. */
function folderName(label: string, at: number, points: number): string {
  const number = String(at + 1).padStart(String(points).length, '0');
  const safe = label.replaceAll(', ', ',').replace(/[^\w.,=-]+/g, '_');
  return `${number}-${safe.slice(0, 80)}`;
}

function pointOf(summary: Summary, { measures }: Game, changes?: Map<string, Change>): Omit<SweepPoint, 'values'> {
  const first = summary.seats.at(0);
  const even = 1 / summary.seats.length;
  return {
    ...summary,
    standings: summary.standings.map((row) => ({
      ...row,
      measures: Object.fromEntries(measures.map((name) => [name, row.measures[name]])),
      ...(changes && { change: changes.get(row.agent) }),
    })),
    ...(first && { firstSeat: { advantage: first.winRate - even, low: first.low - even, high: first.high - even } }),
  };
}

/** Remembers each entrant's wins in each block of the first point, and measures later points against them. */
class Baseline {
  readonly #schedule: Schedule;
  readonly #firstWins: Uint32Array[];
  #atFirstPoint = true;
  #sums: Sums;

  constructor(schedule: Schedule, blocks: number) {
    this.#schedule = schedule;
    this.#firstWins = schedule.names.map(() => new Uint32Array(blocks));
    this.#sums = new Sums(schedule.names.length);
  }

  add(block: Results): void {
    const { open, blocks } = this.#sums;
    for (let game = 0; game < block.count; game++) {
      const seating = seatingOf(this.#schedule, blocks * block.count + game);
      for (let seat = 0; seat < seating.length; seat++) open[seating[seat]] += block.win(game, seat);
    }
    this.#firstWins.forEach((wins, entrant) => {
      if (this.#atFirstPoint) wins[blocks] = open[entrant];
      open[entrant] -= wins[blocks];
    });
    this.#sums.close();
  }

  /** Ends a point, and gives each entrant's change. The first point has none. */
  closePoint(): Map<string, Change> | undefined {
    const changes = seatsHeld(this.#schedule).map((seats, entrant) => {
      const change = this.#sums.sample(entrant, WIN * seats);
      return [this.#schedule.names[entrant], { winRate: change.mean, ...differenceInterval(change, seats) }] as const;
    });
    const wasFirst = this.#atFirstPoint;
    this.#atFirstPoint = false;
    this.#sums = new Sums(changes.length);
    return wasFirst ? undefined : new Map(changes);
  }
}

/** One agent at one point. */
export type SweepRow = SweepPoint['standings'][number] & { readonly point: SweepPoint };

/** The agents keep one order at every point. */
export function sweepRows({ points, agents }: Found): SweepRow[] {
  return points.flatMap((point) =>
    point.standings
      .map((standing) => ({ ...standing, point }))
      .sort((a, b) => agents.indexOf(a.agent) - agents.indexOf(b.agent)),
  );
}

const FIRST_SEAT_COLUMNS: Columns<SweepRow> = {
  first_seat_advantage: ({ point }) => rounded(point.firstSeat?.advantage),
  first_seat_low: ({ point }) => rounded(point.firstSeat?.low),
  first_seat_high: ({ point }) => rounded(point.firstSeat?.high),
};

/** What `sweep.csv` holds: the varied keys, the agent's own figures, then those of the whole point. */
function sweepTable(rows: readonly SweepRow[]): CsvTable {
  const [{ point: first, measures }] = rows;
  const keys: Columns<SweepRow> = {};
  for (const key of Object.keys(first.values)) keys[key] = ({ point }) => point.values[key];
  const figures: Columns<SweepRow> = {
    agent: (row) => row.agent,
    ...WIN_COLUMNS,
    faults: (row) => row.faults,
    change: (row) => rounded(row.change?.winRate),
    change_low: (row) => rounded(row.change?.low),
    change_high: (row) => rounded(row.change?.high),
    ...meanColumns(measures),
    games: ({ point }) => point.games,
    mean_rounds: ({ point }) => rounded(point.meanRounds, 4),
    ...(first.firstSeat && FIRST_SEAT_COLUMNS),
  };
  for (const end of Object.keys(first.endings)) {
    figures[`end_${end}`] = ({ point }) => rounded(point.endings[end] / point.games);
  }
  const means = { leader_loses: 'leaderLoses', margin: 'margin', buildings: 'buildings' } as const;
  for (const [name, key] of Object.entries(means).filter(([, key]) => key in first)) {
    const column = (part: keyof Mean) => (row: SweepRow) => rounded(row.point[key]?.[part]);
    Object.assign(figures, {
      [name]: column('mean'),
      [`${name}_low`]: column('low'),
      [`${name}_high`]: column('high'),
    });
  }
  return tabulate(rows, keys, figures);
}
