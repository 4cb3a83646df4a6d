import type { Hono } from 'hono';
import type { GameEvent, Match, Setup } from '../engine/game.js';
import type { Values } from '../engine/parameters.js';
import type { Analysis } from '../sim/analysis/tasks.js';
import type { Coach } from './coach.js';
import type { Catalogue, Language } from './messages/language.js';
import type { FinishedMatch, PlayerChoice } from './session/players.js';
import type { Terminal } from './terminal/terminal.js';

export interface PlayOptions {
  /** It has the language. The `play` command opens it, and closes it afterwards. */
  readonly terminal: Terminal;
  /** From `--config` and `--set`, with `attended` on. */
  readonly setup: Setup;
  /** `--config` and `--set` as they were given, for a game whose saves bring a setup of their own. */
  readonly config: string | undefined;
  readonly set: Values;
  readonly players: readonly PlayerChoice[] | undefined;
  readonly load: string | undefined;
  /** `--seed`, or else one that is drawn and printed at the first call. */
  seed(): string;
  /** To be called for each match that is played to its end. */
  onFinish(match: FinishedMatch): Promise<void>;
}

/** The flags of `serve`. Each game takes those that mean something to it. */
export interface ServeOptions extends Pick<PlayOptions, 'config' | 'set' | 'players' | 'load'> {
  readonly lang: Language;
  /** The folder of saves. */
  readonly saves: string;
  /** The agents that the page may seat beside the built-in ones. */
  readonly agents: readonly string[];
  /** A new seed at each call. A seed would give hidden cards away, so a page neither chooses nor learns it. */
  nextSeed(): string;
  warn(text: string): void;
}

/** One part of the browser's server, which answers under `/api/NAME`. */
export interface Service {
  readonly name: string;
  /** What its tab is told when the page opens. */
  readonly about?: unknown;
  routes(): Hono;
  /** Keeps unfinished play when the server is stopped, and returns what to tell the user. */
  rescue?(): Promise<string | undefined>;
  close?(): Promise<void>;
}

/** How a game is shown to people. */
export interface Front<Event = GameEvent> extends Analysis<Event> {
  /** Whether `--load` means anything to it. */
  readonly hasSaves?: boolean;
  /** Where its results are to be seen, if its matches are not on the leaderboard. */
  readonly scoresInstead?: string;
  /** Tells one match, event by event, with nothing hidden. `names` are by seat. */
  narrator(setup: Setup, names: readonly string[], lang: Language): (event: Event) => string[];
  /** What a language calls each ending, where that is not its name in `games.csv`. */
  readonly endings?: Partial<Catalogue<Readonly<Record<string, string>>>>;
  /** For a game whose replays the page draws: gives the table as plain data, after the `events` of each step. */
  scenes?(): (match: Match, events: readonly Event[]) => object;
  /** For a game whose matches can be reviewed. */
  coach?(): Promise<Coach>;
  /** Returns when the user leaves. It may let `Quit` or `InputEnded` through. */
  play(options: PlayOptions): Promise<void>;
  /** For a game that can be played in the browser. Its tab is listed in `games/page.ts`. */
  serve?(options: ServeOptions): Promise<Service>;
}
