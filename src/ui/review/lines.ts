import { aligned } from '../../support/table.js';
import { percent, printable } from '../../support/text.js';
import type { Language } from '../messages/language.js';
import { mistakeLines, points, REVIEW } from '../messages/review.js';
import type { Review } from './reviewer.js';

/** With the names and the end, this many fit in 80 columns. */
const MOST_ROUNDS = 8;

/** `isCoached` says whose mistakes to list. */
export function reviewLines(
  { chances, seats, mistakes }: Review,
  lang: Language,
  isCoached: (seat: number) => boolean = () => true,
): string[] {
  const text = REVIEW[lang];
  const names = seats.map(({ name }) => printable(name));
  const table = (rows: string[][]): string[] => aligned(rows, 'l'.padEnd(rows[0].length, 'r')).map(indented);
  const every = Math.ceil((chances.length - 1) / (MOST_ROUNDS - 1)) || 1;
  const shown = chances.filter((_, at) => at % every === 0);
  const bySeat = seats.map(({ end }, seat) => [...shown.map((round) => round.chances[seat]), end]);
  const costliest = mistakes
    .filter(({ seat }) => isCoached(seat))
    .map((mistake) => mistakeLines(mistake, names[mistake.seat], lang))
    .flatMap(([chosen, better]) => [chosen, indented(better)]);
  return [
    `${text.chances}:`,
    ...table([
      [text.round, ...shown.map(({ round }) => String(round)), text.end],
      ...bySeat.map((shares, seat) => [names[seat], ...shares.map((share) => percent(share, 0))]),
    ]),
    ...seats.flatMap(({ forfeited }, seat) => (forfeited ? indented(text.forfeited(names[seat], forfeited)) : [])),
    '',
    `${text.causes}:`,
    ...table([
      ['', text.luck, text.play, text.lost],
      ...seats.map(({ luck, play, lost }, seat) => [names[seat], ...[luck, play, -lost].map(points)]),
    ]),
    '',
    ...(costliest.length === 0 ? [text.noMistakes] : [`${text.mistakes}:`, ...costliest.map(indented)]),
  ];
}

function indented(line: string): string {
  return `  ${line}`;
}
