// What the server tells every page. A game's own requests and answers are in its web folder.
import type { Catalogue, Language } from '../messages/language.js';
import type { Profile } from '../messages/leaderboard.js';

/** The status of a request that was meant for an earlier moment. The page must catch up. */
export const STALE = 409;

/** In every language, so that the page can change its own at any time. */
export type Sentence = Catalogue<string>;

export interface Site {
  readonly version: string;
  /** It differs after a restart of the server. */
  readonly instance: string;
  readonly lang: Language;
  /** The `about` of each service, by its name. */
  readonly services: Readonly<Record<string, unknown>>;
}

export interface LeaderboardPage {
  readonly profiles: readonly Profile[];
  readonly warnings: readonly string[];
}
