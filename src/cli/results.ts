// How the experiments' results read in a terminal.
import { join } from 'node:path';
import type { Score } from '../sim/experiments/contenders.js';
import { INTERRUPTED } from '../sim/experiments/runner.js';
import type { TournamentResult } from '../sim/experiments/tournament.js';
import type { FaultSummary } from '../sim/play/faults.js';
import { ratingText, type Standing } from '../sim/stats/standings.js';
import { formatTable } from '../support/table.js';
import { grouped, percent, plural, printable, shellWord } from '../support/text.js';
import { rateCells } from '../ui/messages/rates.js';
import { EXIT, note } from './output.js';

/** "95% interval", for an alpha of 0.05. */
export function intervalName(alpha: number): string {
  return `${Number((100 * (1 - alpha)).toFixed(4))}% interval`;
}

export function scoreTable(scores: readonly Score[], alpha: number): string {
  const rows = scores.map((score) => [score.agent, ...rateCells(score)]);
  return formatTable([['Agent', 'Win rate', intervalName(alpha)], ...rows], 'lrr');
}

/** The end of a sentence about a study's games. It is empty for a one-player game, which has no opponents. */
export function fieldPhrase({ against, players }: { against: readonly string[]; players: number }): string {
  return against.length > 0 ? ` against ${against.join(', ')} at tables of ${players}` : '';
}

/** A tournament's result, for people. */
export function describeTournament(result: TournamentResult): string {
  const { games, blocks, seed, standings, endings, meanRounds } = result;
  const heading = `${plural(games, 'game')} in ${plural(blocks, 'block')}, seed ${printable(seed)}`;
  if (games === 0) return heading;
  const ends = Object.entries(endings).filter(([, count]) => count > 0);
  const ended = ends.map(([end, count]) => `${end} ${grouped(count)} (${percent(count / games)})`).join(', ');
  const sections = [
    heading,
    result.players === undefined ? standingsTable(standings) : playersTable(result),
    `Games ended by: ${ended}. They lasted ${meanRounds.toFixed(1)} rounds on average.`,
  ];
  return sections.join('\n\n');
}

function standingsTable(standings: readonly Standing[]): string {
  const rated = standings[0].rating !== undefined;
  const header = ['Agent', 'Played', 'Wins', 'Win rate', '95% interval', ...(rated ? ['Rating'] : []), 'Faults', ''];
  const rows = standings.map((standing) => [
    standing.agent,
    grouped(standing.played),
    grouped(Math.round(standing.wins)),
    ...rateCells(standing),
    ...(rated ? [ratingText(standing)] : []),
    grouped(standing.faults),
    standing.beatsNext === false ? 'not clearly ahead of the next' : '',
  ]);
  return formatTable([header, ...rows], `l${'r'.repeat(header.length - 2)}l`);
}

function playersTable({ players = [], seats }: TournamentResult): string {
  const byChance = seats.toSorted((a, b) => b.winRate - a.winRate);
  const rows = byChance.map((record) => {
    const { name, agent } = players[record.seat - 1];
    return [name, agent, String(record.seat), ...rateCells(record)];
  });
  return formatTable([['Player', 'Agent', 'Seat', 'Chance to win', '95% interval'], ...rows], 'llrrr');
}

/** The first fault of each kind, and the command that shows it. A study's fault names its `run` within the folder. */
export function reportFaults(faults: readonly (FaultSummary & { run?: string })[], folder: string): void {
  for (const { agent, kind, count, game, seat, message, stack, run } of faults) {
    note(`\n${agent} forfeited ${plural(count, 'time')} (${kind}). The first was in game ${game}, seat ${seat}:`);
    note(`  ${message}`);
    for (const frame of stack?.split('\n') ?? []) note(`    ${frame}`);
    note(`  To watch it: nimonspoli replay ${shellWord(run === undefined ? folder : join(folder, run))} ${game}`);
  }
}

/** Says why the work ended early, if it did, and sets the exit status. */
export function reportStop(what: string, stopped: string | undefined, advice: string): void {
  if (stopped === undefined) return;
  note(`\nThe ${what} stopped early: ${stopped}. ${advice}`);
  process.exitCode = stopped === INTERRUPTED ? EXIT.interrupted : EXIT.failed;
}
