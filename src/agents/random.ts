import type { SeatView } from '../engine/game.js';
import { BaseAgent, pickAtRandom } from './base.js';

/**
 * Plays any game whose actions have a `type`. It picks a type first, so that forty tiles to teleport to do not
 * outweigh the one way to end a turn: that is always among a handful of choices, and so soon taken.
 */
export class Random<Action extends { readonly type: string }> extends BaseAgent<Action> {
  static override readonly about = 'picks a kind of legal action at random, then one of that kind';

  decide(view: SeatView<Action>): Action {
    const candidates = view.candidates();
    const types: string[] = [];
    for (const { type } of candidates) if (type !== types.at(-1) && !types.includes(type)) types.push(type);
    const type = pickAtRandom(view, types);
    return pickAtRandom(
      view,
      candidates.filter((action) => action.type === type),
    );
  }
}
