// The ways that luck may fall with an action, and how to make a fork take one of them.
import { facesOf, isDouble, ROLLS, sumOf } from '../../../engine/dice.js';
import type { Action } from '../../../engine/nimonspoli/actions.js';
import type { Draw } from '../../../engine/nimonspoli/events.js';
import type { NimonspoliMatch } from '../../../engine/nimonspoli/match.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { Expert } from '../expert/expert.js';

/** All the rolls that have the same effect. */
export interface Throw {
  readonly faces: readonly [number, number];
  readonly sum: number;
  readonly double: boolean;
  readonly chance: number;
}

const EVERY_ROLL = Array.from({ length: ROLLS }, (_, roll) => roll);

export const THROWS: readonly Throw[] = EVERY_ROLL.flatMap((roll) => {
  const alike = EVERY_ROLL.filter((other) => sumOf(other) === sumOf(roll) && isDouble(other) === isDouble(roll));
  const chance = alike.length / ROLLS;
  return alike[0] === roll ? [{ faces: facesOf(roll), sum: sumOf(roll), double: isDouble(roll), chance }] : [];
});

/** One way that the dice and a chance or chest card may fall. */
export interface Fall {
  readonly dice: Throw | undefined;
  readonly draw: Draw | undefined;
  readonly chance: number;
}

const CERTAIN: Fall = { dice: undefined, draw: undefined, chance: 1 };

/** Every way that luck may fall when the view's seat takes the action. A second card in one move is left to the match. */
export function fallsOf(view: View, action: Action): Fall[] {
  const falls: Fall[] = [];
  const add = (dice: Throw | undefined, stop?: number): void => {
    const chance = dice?.chance ?? 1;
    const draws = stop === undefined ? [] : view.drawsAt(stop % view.board.tiles.length);
    if (draws.length === 0) falls.push({ dice, draw: undefined, chance });
    for (const draw of draws) falls.push({ dice, draw, chance: chance / draws.length });
  };
  if (action.type === 'roll') {
    for (const dice of THROWS) add(dice, movesOn(view, dice) ? view.position + dice.sum : undefined);
  } else if (action.type === 'useCard') {
    const card = view.card(action.card);
    add(
      undefined,
      card?.kind === 'move' ? view.position + card.value : card?.kind === 'teleport' ? action.target : undefined,
    );
  } else add(undefined);
  return falls;
}

export function movesOn(view: View, { double }: Throw): boolean {
  return view.jailed ? double : !(double && view.doubles === 2);
}

export function take(match: NimonspoliMatch, action: Action, { dice, draw }: Fall = CERTAIN): void {
  if (dice !== undefined) match.setDice(dice.faces[0], dice.faces[1]);
  if (draw !== undefined) match.setDraw(draw);
  const refusal = match.apply(action);
  if (refusal !== undefined) throw new Error(`${JSON.stringify(action)} was refused in a look-ahead: ${refusal}`);
}

/** It answers the small questions that a stop may raise, where looking ahead again would cost more than it gains. */
const helper = new Expert();

/** A copy of the match after the action, and after any tax, festival or debt that it leads to. */
export function after(match: NimonspoliMatch, action: Action, fall?: Fall): NimonspoliMatch {
  const copy = match.copy();
  const view = copy.view(match.actor);
  take(copy, action, fall);
  while (view.question === 'tax' || view.question === 'festival' || view.question === 'liquidate') {
    take(copy, helper.decide(copy.view(copy.actor)) as Action);
  }
  return copy;
}
