import type { Snapshot } from '../../../engine/nimonspoli/snapshot.js';
import type { Wording } from './wording.js';

/** How the open auction stands, such as "highest M50 by Ana". */
export function describeBidding(words: Wording, { auction }: Pick<Snapshot, 'auction'>): string {
  const { noBid, highBid: highest } = words.text.questions;
  const { highBid = null, highBidder = null } = auction ?? {};
  return highBid === null || highBidder === null ? noBid : highest(words.money(highBid), words.name(highBidder));
}

/** What the actor owes, and how much of it is still to be raised. */
export function describeDebt(
  words: Wording,
  { debt, players, actor }: Pick<Snapshot, 'debt' | 'players' | 'actor'>,
): string {
  const { amount = 0, creditor = 0, raisable = 0 } = debt ?? {};
  const { cash } = players[actor];
  const [owed, has, missing, most] = [amount, cash, amount - cash, raisable].map((sum) => words.money(sum));
  return words.text.questions.debt(owed, words.name(creditor), has, missing, most);
}
