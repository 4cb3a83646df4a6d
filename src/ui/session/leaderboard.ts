import * as z from 'zod';
import { parseAgent } from '../../agents/spec.js';
import { WIN } from '../../sim/play/results.js';
import { DataFile, type DataFormat } from '../../support/data-folder.js';
import { messageOf } from '../../support/errors.js';
import { sameWord } from '../../support/text.js';
import type { Language } from '../messages/language.js';
import { LEADERBOARD, type Profile } from '../messages/leaderboard.js';
import type { FinishedMatch } from './players.js';

interface Leaderboard {
  readonly profiles: readonly Profile[];
  /** The ids of the saved matches that have been counted. */
  readonly counted: readonly string[];
}

const profile = z.object({
  game: z.string(),
  name: z.string(),
  com: z.boolean(),
  games: z.int().positive(),
  wins: z.number().nonnegative(),
  rating: z.number(),
});

const FORMAT: DataFormat<Leaderboard> = {
  name: 'leaderboard.json',
  version: 1,
  schema: z.object({ profiles: z.array(profile), counted: z.array(z.string()).default([]) }),
  empty: () => ({ profiles: [], counted: [] }),
};

const FIRST_RATING = 1500;
/** The most that one match can move a rating. */
const K_FACTOR = 32;

type Warn = (text: string) => void;

/** Every profile, each game's best first. */
export async function readLeaderboard(lang: Language, warn: Warn): Promise<Profile[]> {
  const { profiles } = await leaderboardFile(lang, warn).read();
  return profiles.toSorted((a, b) => b.rating - a.rating || b.games - a.games);
}

/** Counts a match once, unless it is unranked, and says what became of it. A file that cannot be written gives only a warning. */
export async function recordMatch(
  match: FinishedMatch,
  lang: Language,
  warn: Warn,
): Promise<'counted' | 'unranked' | 'repeated' | 'failed'> {
  if (match.unranked) return 'unranked';
  const { id } = match;
  let repeated = false;
  try {
    await leaderboardFile(lang, warn).update(({ profiles, counted }) => {
      repeated = id !== undefined && counted.includes(id);
      if (repeated) return { profiles, counted };
      return { profiles: withMatch(profiles, match), counted: counted.concat(id ?? []) };
    });
    return repeated ? 'repeated' : 'counted';
  } catch (error) {
    warn(LEADERBOARD[lang].notCounted(messageOf(error)));
    return 'failed';
  }
}

/**
 * Elo, with each pair of seats as a game that the better rank wins. Unlike the fit of a tournament's ratings, it needs
 * no history, so the file stays one row a player; and it follows a person who is getting better.
 */
export function withMatch(before: readonly Profile[], { game, players, outcome }: FinishedMatch): Profile[] {
  const profiles = [...before];
  const places = players.map(({ name, agent }) =>
    placeOf(profiles, game, agent === undefined ? name : parseAgent(agent).name, agent !== undefined),
  );
  const ratings = places.map((place) => profiles[place].rating);
  const winners = outcome.seats.filter(({ won }) => won).length;

  outcome.seats.forEach(({ rank, won }, seat) => {
    let overExpected = 0;
    outcome.seats.forEach((other, at) => {
      if (places[at] === places[seat]) return;
      const score = (1 + Math.sign(other.rank - rank)) / 2;
      overExpected += score - 1 / (1 + 10 ** ((ratings[at] - ratings[seat]) / 400));
    });
    const profile = profiles[places[seat]];
    profiles[places[seat]] = {
      ...profile,
      games: profile.games + 1,
      wins: Math.round(WIN * (profile.wins + (won ? 1 / winners : 0))) / WIN,
      rating: profile.rating + (K_FACTOR * overExpected) / Math.max(1, players.length - 1),
    };
  });
  return profiles;
}

/** Adds the profile if it is new. Ana and ANA are one person, who keeps the first spelling. */
function placeOf(profiles: Profile[], game: string, name: string, com: boolean): number {
  const isNamed = (known: Profile): boolean => (com ? known.name === name : sameWord(known.name, name));
  const place = profiles.findIndex((known) => known.game === game && known.com === com && isNamed(known));
  return place === -1 ? profiles.push({ game, name, com, games: 0, wins: 0, rating: FIRST_RATING }) - 1 : place;
}

function leaderboardFile(lang: Language, warn: Warn): DataFile<Leaderboard> {
  return new DataFile(FORMAT, ({ path, keptAs }) => warn(LEADERBOARD[lang].damaged(path, keptAs)));
}
