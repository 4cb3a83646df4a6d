import type { GameEvent, Setup } from '../engine/game.js';
import type { Values } from '../engine/parameters.js';
import type { Language } from '../messages/language.js';
import type { FinishedMatch, PlayerChoice } from '../session/players.js';
import { messageOf } from '../support/errors.js';
import type { Terminal } from './terminal.js';

export interface PlayOptions {
  /** It knows the language. `play` opens it, and closes it afterwards. */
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

/** A game's face in the terminal. Each is the `front` that `<game>/front.ts` exports. */
export interface Front<Event = GameEvent> {
  /** Tells one match, event by event, with nothing hidden. `names` are by seat. */
  narrator(setup: Setup, names: readonly string[], lang: Language): (event: Event) => string[];
  /** Returns when the user leaves. It may let `InputEnded` through. */
  play(options: PlayOptions): Promise<void>;
}

/** Only the game that is asked for is loaded. */
export async function loadFront(game: string): Promise<Front | undefined> {
  try {
    const { front }: { front: Front } = await import(`../terminal/${game}/front.ts`);
    return front;
  } catch (error) {
    // The bundler and Node each have their own words for it, but both name the file.
    if (messageOf(error).includes(`${game}/front.ts`)) return undefined;
    throw error;
  }
}
