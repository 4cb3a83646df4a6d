import { FAULT_KINDS } from '../../agents/fault.js';
import { type Game, type Outcome, rankAmong, type SeatOutcome } from '../../engine/game.js';
import type { Fault } from '../plan/job.js';
import { type Results, type SeatResult, WIN } from './results.js';

/** Enters a finished game in the results. */
export function enter(results: Results, at: number, game: Game, outcome: Outcome, faults: readonly Fault[]): void {
  const seats = faults.length === 0 ? outcome.seats : afterForfeits(outcome.seats, faults);
  let winners = 0;
  for (const { won } of seats) if (won) winners++;
  const entries: SeatResult[] = [];
  for (const { won, rank, measures } of seats) entries.push({ win: won ? WIN / winners : 0, rank, fault: 0, measures });
  for (const { seat, kind } of faults) entries[seat] = { ...entries[seat], fault: 1 + FAULT_KINDS.indexOf(kind) };
  results.set(at, outcome.rounds, game.endings.indexOf(outcome.end as string), entries);
}

/** A seat that forfeited ranks last. The others keep their order, and if the game had a winner, their best win. */
function afterForfeits(seats: readonly SeatOutcome[], faults: readonly Fault[]): SeatOutcome[] {
  const others = seats.filter((_, seat) => faults.every((fault) => fault.seat !== seat));
  const decided = seats.some(({ won }) => won);
  return seats.map((seat, at) => {
    if (faults.some((fault) => fault.seat === at)) return { ...seat, rank: seats.length, won: false };
    const rank = rankAmong(seat, others, (a, b) => a.rank < b.rank);
    return { ...seat, rank, won: decided && rank === 1 };
  });
}
