import { type Columns, meanColumns, rounded, tabulate, WIN_COLUMNS } from '../stats/tables.js';
import type { CsvTable } from '../store/csv.js';
import type { SweepPoint } from './sweep.js';

/** One agent at one point. */
export type SweepRow = SweepPoint['standings'][number] & { readonly point: SweepPoint };

/** The agents keep one order at every point. */
export function sweepRows(points: readonly SweepPoint[], agents: readonly string[]): SweepRow[] {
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
export function sweepTable(rows: readonly SweepRow[]): CsvTable {
  const [{ point: first, measures }] = rows;
  const columns: Columns<SweepRow> = {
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
    columns[`end_${end}`] = ({ point }) => rounded(point.endings[end] / point.games);
  }
  // The keys are kept apart, since a game may call a setting by any name, `games` among them.
  const figures = tabulate(rows, columns);
  const keyCells = ({ point }: SweepRow): (string | number)[] =>
    Object.values(point.values).map((value) => (typeof value === 'boolean' ? String(value) : value));
  return {
    header: [...Object.keys(first.values), ...figures.header],
    rows: rows.map((row, at) => [...keyCells(row), ...figures.rows[at]]),
  };
}
