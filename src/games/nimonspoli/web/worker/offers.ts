import {
  type Action,
  cardAction,
  PASS,
  PAY_FINE,
  ROLL,
  type TileAction,
} from '../../../../engine/nimonspoli/actions.js';
import type { View } from '../../../../engine/nimonspoli/view.js';
import { explainRefusal } from '../../messages/advice.js';
import type { Wording } from '../../messages/wording.js';
import type { Offer } from '../protocol.js';
import type { Say } from './story.js';

/** Every legal action of the actor, and then the refused ones that a person may look for, each with its reason. */
export function offersOf(view: View, say: Say): Offer[] {
  const legal = view.candidates().map((action): Offer => {
    const sellsBuildings = action.type === 'mortgage' && view.cost({ ...action, type: 'sellBuildings' }) < 0;
    return {
      action,
      cost: shownCost(view, action),
      aimedAt: aimedAt(view, action),
      ...(sellsBuildings && { sellsBuildings }),
    };
  });
  const refused = expected(view).flatMap((action): Offer[] => {
    const reason = whyNot(view, action);
    return reason === undefined ? [] : [{ action, cost: shownCost(view, action), refusal: say(reason) }];
  });
  return [...legal, ...refused];
}

function aimedAt(view: View, action: Action): number | undefined {
  if (action.type !== 'useCard' || action.target === undefined) return undefined;
  return view.targetKind(action.card) === 'seat' ? view.positionOf(action.target) : action.target;
}

/** The percentage tax is chosen before the wealth is added up. */
function shownCost(view: View, action: Action): number | undefined {
  return action.type === 'percentTax' ? undefined : view.cost(action);
}

function expected(view: View): Action[] {
  if (view.question === 'bid') return [PASS];
  if (view.check(ROLL) === 'notNow') return [];
  const onEach = (type: TileAction['type'], tiles: number[]): Action[] => tiles.map((tile) => ({ type, tile }));
  const streets = view.properties().filter((tile) => view.tile(tile).type === 'street');
  const mortgaged = view.properties().filter((tile) => view.isMortgaged(tile));
  return [
    ...(view.jailed && view.question === 'start' ? [PAY_FINE] : []),
    ...onEach('build', streets),
    ...onEach('redeem', mortgaged),
    ...view.hand.flatMap((_, card) => (view.targets(card).length > 0 ? [] : [cardAction('useCard', card)])),
  ];
}

function whyNot(view: View, action: Action): ((words: Wording) => string) | undefined {
  const refusal = view.check(action);
  if (refusal === undefined) return undefined;
  if (action.type === 'useCard') {
    const card = view.hand[action.card];
    if (refusal === 'alreadyRolled') return ({ text }) => text.questions.cardAfterRoll;
    if (view.mayUse(action.card) && view.targetKind(action.card) !== 'none') {
      return (words) => words.text.questions.noTarget(words.effect(card));
    }
  }
  return (words) => explainRefusal(words, view, action, refusal);
}
