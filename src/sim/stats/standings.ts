import type { Schedule } from '../plan/schedule.js';
import { WIN } from '../play/results.js';
import type { Counts } from './counts.js';
import { ALPHA, differenceP, holm, shareInterval } from './interval.js';
import { fitRatings, type Rating } from './ratings.js';
import type { Sums } from './sums.js';

/** Wins out of seats played. `low` and `high` bound the rate at 95%. */
export interface WinRecord {
  readonly played: number;
  readonly wins: number;
  readonly winRate: number;
  readonly low: number;
  readonly high: number;
}

export interface Standing extends WinRecord {
  readonly agent: string;
  readonly faults: number;
  /** In Elo points from the agents' mean. A game of one has no ratings, and nor has a run of one agent. */
  readonly rating?: number;
  readonly ratingLow?: number;
  readonly ratingHigh?: number;
  /** Whether its lead over the next agent is more than luck. The last agent has neither this nor `p`. */
  readonly beatsNext?: boolean;
  /** The p-value of that lead, after Holm's correction. */
  readonly p?: number;
  readonly meanRank: number;
  /** The mean of each of the game's measures. */
  readonly measures: Readonly<Record<string, number>>;
}

export interface SeatRecord extends WinRecord {
  /** From 1. */
  readonly seat: number;
}

/** A rating and half of its interval, as tables show it. */
export function ratingText({ rating = 0, ratingLow = 0, ratingHigh = 0 }: Standing): string {
  return `${Math.round(rating)} ± ${Math.round((ratingHigh - ratingLow) / 2)}`;
}

/** How many seats each entrant has in a block. */
export function seatsHeld({ names, seatings }: Schedule): number[] {
  const held = names.map(() => 0);
  for (const seating of seatings) for (const entrant of seating) held[entrant]++;
  return held;
}

export function standingsOf(counts: Counts): Standing[] {
  const held = seatsHeld(counts.schedule);
  const records = held.map((seats, entrant) => entrantRecord(counts, entrant, seats));
  const order = [...records.keys()].sort((a, b) => records[b].winRate - records[a].winRate);
  const ps = holm(order.slice(1).map((next, place) => leadP(counts, held, order[place], next)));
  const ratings = ratingsOf(counts);
  const { measures } = counts.game;
  return order.map((entrant, place) => {
    const mean = (total: number): number => total / Math.max(1, records[entrant].played);
    const rated = ratings?.[entrant];
    return {
      agent: counts.schedule.names[entrant],
      ...records[entrant],
      faults: counts.faults[entrant],
      ...(rated && { rating: rated.rating, ratingLow: rated.low, ratingHigh: rated.high }),
      ...(place < ps.length && { beatsNext: ps[place] < ALPHA, p: ps[place] }),
      meanRank: mean(counts.ranks[entrant]),
      measures: Object.fromEntries(
        measures.map((name, at) => [name, mean(counts.measures[entrant * measures.length + at])]),
      ),
    };
  });
}

export function seatsOf({ players, seatWins, schedule }: Counts): SeatRecord[] {
  if (players === 1) return [];
  const games = schedule.seatings.length;
  return Array.from({ length: players }, (_, seat) => ({ seat: seat + 1, ...recordOf(seatWins, seat, games) }));
}

function recordOf(wins: Sums, at: number, seats: number): WinRecord {
  const share = wins.sample(at, WIN * seats);
  return {
    played: wins.blocks * seats,
    wins: wins.totals[at] / WIN,
    winRate: share.mean,
    ...shareInterval(share, seats),
  };
}

function entrantRecord({ wins, players, schedule }: Counts, entrant: number, seats: number): WinRecord {
  const record = recordOf(wins, entrant, seats);
  // One who holds every seat has every win, whatever the luck, as long as games have winners.
  const certain = players > 1 && schedule.names.length === 1 && record.winRate === 1 / players;
  return certain ? { ...record, low: record.winRate, high: record.winRate } : record;
}

function leadP({ wins }: Counts, held: readonly number[], a: number, b: number): number {
  return differenceP(wins.difference(a, WIN * held[a], b, WIN * held[b]), Math.min(held[a], held[b]));
}

function ratingsOf(counts: Counts): Rating[] | undefined {
  const { players, schedule, shares, cycle } = counts;
  if (players === 1 || schedule.names.length === 1) return undefined;
  const { blocks } = shares;
  return fitRatings(
    Array.from(shares.totals, (total) => total / WIN),
    cycle.slice(0, counts.games).map((seats, place) => ({ seats, games: counts.gamesAt(place) })),
    { blocks, scatter: (a, b) => shares.scatter(a, b) / WIN ** 2 },
  );
}
