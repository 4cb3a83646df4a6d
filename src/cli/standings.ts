import type { TournamentResult } from '../sim/experiments/tournament/options.js';
import { ratingText, type Standing } from '../sim/stats/standings.js';
import { formatTable } from '../support/table.js';
import { grouped, percent, plural, printable } from '../support/text.js';
import { rateCells } from './rates.js';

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
