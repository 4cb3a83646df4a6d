import { type Action, HANDS, type Hand, THROWS } from '../../engine/rps/rules.js';
import type { View } from '../../engine/rps/view.js';
import { type Encoding, squash, withFields } from '../encoding.js';

/** How many of the latest throws are observed. */
const HISTORY = 20;
const SCORE = ['throwsLeft', 'lastThrow', 'taken', 'lost', 'ahead', 'behind'];
const THROW = ['mine', 'theirs'].flatMap((side) => HANDS.map((hand) => `${side}:${hand}`));

/** `throw:0` is the latest throw. */
export const encoding: Encoding<Action, View> = {
  observationNames: [...SCORE, ...withFields('throw', HISTORY, THROW)],
  actionNames: HANDS,

  observe(view, into) {
    const { throws, played, taken, lost } = view;
    into[0] = (throws - played) / throws;
    into[1] = Number(throws - played === 1);
    into[2] = taken / throws;
    into[3] = lost / throws;
    into[4] = squash(Math.max(0, taken - lost), 10);
    into[5] = squash(Math.max(0, lost - taken), 10);
    for (let ago = 0; ago < Math.min(HISTORY, played); ago++) {
      const at = SCORE.length + ago * THROW.length;
      into[at + HANDS.indexOf(view.mine(-1 - ago) as Hand)] = 1;
      into[at + HANDS.length + HANDS.indexOf(view.theirs(-1 - ago) as Hand)] = 1;
    }
  },

  mask: (_, into) => into.fill(1),
  actionOf: (_, number) => THROWS[HANDS[number]],
  numberOf: (_, { hand }) => HANDS.indexOf(hand),

  render(view) {
    const score = `${view.played} of ${view.throws} throws: ${view.taken} taken, ${view.lost} lost`;
    return view.played === 0 ? [score] : [score, `The latest: ${view.mine(-1)} against ${view.theirs(-1)}`];
  },
};
