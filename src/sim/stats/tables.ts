import type { Matchup } from './matchups.js';
import type { SeatRecord, Standing, WinRecord } from './standings.js';
import type { Summary } from './tally.js';

export interface CsvTable {
  readonly header: readonly string[];
  readonly rows: readonly (readonly (string | number)[])[];
}

type Cell = string | number;
export type Columns<Row> = Record<string, (row: Row) => Cell | boolean>;

/** The files of a run that hold its statistics, by name. A game of one has no `seats.csv`. */
export function tablesOf({ standings, matchups, seats }: Summary): Record<string, CsvTable> {
  return {
    'standings.csv': tabulate(standings, standingColumns(standings[0])),
    'matchups.csv': tabulate(matchups, MATCHUP_COLUMNS),
    ...(seats.length > 0 && { 'seats.csv': tabulate(seats, SEAT_COLUMNS) }),
  };
}

/** Columns that users name go in a group of their own, since their names may be any, ours included. */
export function tabulate<Row>(rows: readonly Row[], ...groups: Columns<Row>[]): CsvTable {
  const columns = groups.flatMap((group) => Object.entries(group));
  const cellOf = (value: Cell | boolean): Cell => (typeof value === 'boolean' ? String(value) : value);
  return {
    header: columns.map(([name]) => name),
    rows: rows.map((row) => columns.map(([, read]) => cellOf(read(row)))),
  };
}

/** A number for a file, or an empty cell. Adding 0 turns -0 into 0. */
export function rounded(value: number | undefined, digits = 6): Cell {
  return value === undefined ? '' : Number(value.toFixed(digits)) + 0;
}

export const RATE_COLUMNS: Columns<Pick<WinRecord, 'winRate' | 'low' | 'high'>> = {
  win_rate: (row) => rounded(row.winRate),
  low: (row) => rounded(row.low),
  high: (row) => rounded(row.high),
};

export const WIN_COLUMNS: Columns<WinRecord> = {
  played: (row) => row.played,
  wins: (row) => rounded(row.wins),
  ...RATE_COLUMNS,
};

const RATING_COLUMNS: Columns<Standing> = {
  rating: (row) => rounded(row.rating, 1),
  rating_low: (row) => rounded(row.ratingLow, 1),
  rating_high: (row) => rounded(row.ratingHigh, 1),
};

const SEAT_COLUMNS: Columns<SeatRecord> = { seat: (row) => row.seat, ...WIN_COLUMNS };

const MATCHUP_COLUMNS: Columns<Matchup> = {
  agent: (row) => row.agent,
  opponent: (row) => row.opponent,
  games: (row) => row.games,
  wins: (row) => rounded(row.wins),
  opponent_wins: (row) => rounded(row.opponentWins),
  score: (row) => rounded(row.score),
  low: (row) => rounded(row.low),
  high: (row) => rounded(row.high),
};

function standingColumns({ rating, measures }: Standing): Columns<Standing> {
  return {
    agent: (row) => row.agent,
    ...WIN_COLUMNS,
    faults: (row) => row.faults,
    ...(rating !== undefined && RATING_COLUMNS),
    beats_next: (row) => (row.beatsNext === undefined ? '' : Number(row.beatsNext)),
    p: (row) => rounded(row.p),
    ...meanColumns(measures),
  };
}

/** The mean rank, and the mean of each of the game's measures. */
export function meanColumns(measures: Standing['measures']): Columns<Standing> {
  const columns: Columns<Standing> = { mean_rank: (row) => rounded(row.meanRank, 4) };
  for (const name of Object.keys(measures)) columns[`mean_${name}`] = (row) => rounded(row.measures[name], 4);
  return columns;
}
