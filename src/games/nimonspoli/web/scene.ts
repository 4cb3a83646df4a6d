import type { Match } from '../../../engine/game.js';
import type { Event } from '../../../engine/nimonspoli/events.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import type { Scene } from './protocol.js';

/** The table with only the hands of the `shown` seats face up. */
export function sceneOf(viewOf: (seat: number) => View, shown: (seat: number) => boolean, dice: Scene['dice']): Scene {
  const views = Array.from({ length: viewOf(0).players }, (_, seat) => viewOf(seat));
  const { seat, hand, ...open } = views[0].toJSON();
  return {
    ...open,
    hands: views.map((view) => (shown(view.seat) ? view.hand : null)),
    worth: views.map((view) => view.wealthOf(view.seat) - view.cash),
    dice,
  };
}

export function diceAfter(events: readonly { readonly type: string }[], before: Scene['dice']): Scene['dice'] {
  return (events as readonly Event[]).findLast((event) => event.type === 'rolled')?.dice ?? before;
}

/** Gives the table of one match after each step, with every hand face up. */
export function openScenes(): (match: Match, events: readonly Event[]) => Scene {
  let dice: Scene['dice'] = null;
  return (match, events) => {
    dice = diceAfter(events, dice);
    return sceneOf(
      (seat) => match.view(seat) as View,
      () => true,
      dice,
    );
  };
}
