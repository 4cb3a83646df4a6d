import { percent } from '../../support/text.js';
import type { Catalogue, Language } from './language.js';

const en = {
  title: "The coach's review",
  chances: 'Chance to win as each round began',
  round: 'Round',
  end: 'End',
  forfeited: (who: string, round: number): string => `${who} forfeited in round ${round}.`,
  causes: 'What moved that chance, in points',
  luck: 'Dice and cards',
  play: "Everyone's play",
  lost: 'Own mistakes',
  mistakes: 'The costliest decisions, judged on what the player could see',
  noMistakes: 'No decision cost as much as a point.',
  mistake: (round: number, who: string, move: string, chance: string): string =>
    `Round ${round}: ${who} chose to ${move} (${chance}).`,
  better: (move: string, chance: string): string => `Better: ${move} (${chance}).`,
};

const id: typeof en = {
  title: 'Ulasan pelatih',
  chances: 'Peluang menang di awal tiap putaran',
  round: 'Putaran',
  end: 'Akhir',
  forfeited: (who, round) => `${who} gugur di putaran ${round}.`,
  causes: 'Yang mengubah peluang itu, dalam poin',
  luck: 'Dadu dan kartu',
  play: 'Langkah semua pemain',
  lost: 'Salah sendiri',
  mistakes: 'Keputusan yang paling merugikan, dinilai dari apa yang terlihat oleh pemain',
  noMistakes: 'Tidak ada keputusan yang merugikan sampai satu poin.',
  mistake: (round, who, move, chance) => `Putaran ${round}: ${who} memilih ${move} (${chance}).`,
  better: (move, chance) => `Lebih baik: ${move} (${chance}).`,
};

/** What the review of a match says, in any game. */
export const REVIEW: Catalogue<typeof en> = { en, id };

/** A change in a share of a win, in whole points with its sign. */
export function points(share: number): string {
  const whole = Math.round(100 * share);
  return whole > 0 ? `+${whole}` : String(whole);
}

/** What was chosen and what was better, each with its chance to win. */
export function mistakeLines(
  {
    round,
    chosen,
    better,
    chance,
    cost,
  }: { round: number; chosen: string; better: string; chance: number; cost: number },
  who: string,
  lang: Language,
): [chosen: string, better: string] {
  const text = REVIEW[lang];
  return [
    text.mistake(round, who, chosen, percent(Math.max(0, chance - cost), 0)),
    text.better(better, percent(chance, 0)),
  ];
}
