import type { Match, SeatView } from '../engine/game.js';
import type { Language } from './messages/language.js';

/** What a seat may do until luck or another seat has a say, and its chance to win if it does. */
export interface Option<Action = unknown> {
  readonly actions: readonly Action[];
  readonly chance: number;
}

/** Judges one game's positions and decisions in chances to win. Where it is given a view, it knows no more than that. */
export interface Coach<Action = unknown, View extends SeatView<Action> = SeatView<Action>> {
  /** By seat. */
  chances(view: View): readonly number[];
  /** For the seat that must decide, best first. */
  options(view: View): readonly Option<Action>[];
  /** After any legal action, and the best play from there. */
  chanceOf(view: View, action: Action): number;
  /** By seat, how much better the dice or cards that come with the action fall than they do on average. */
  luckOf(match: Match<Action, View>, action: Action): readonly number[];
  /** Names what is being decided, if that may come up again in the round. Only a seat's worst answer to it counts. */
  matterOf(view: View): string | undefined;
  /** As a verb phrase, such as "bid M50 for Bogor". `names` are by seat. */
  describe(view: View, actions: readonly Action[], names: readonly string[], lang: Language): string;
}
