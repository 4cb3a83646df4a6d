import type { Outcome } from '../../../engine/game.js';
import { HOTEL } from '../../../engine/nimonspoli/board.js';
import type { Ending, Event } from '../../../engine/nimonspoli/events.js';
import { MAX_MULTIPLIER } from '../../../engine/nimonspoli/festival.js';
import type { Snapshot } from '../../../engine/nimonspoli/snapshot.js';
import type { Wording } from './wording.js';

type EventOf<Type extends Event['type']> = Event & { readonly type: Type };

/** An event as one line. A skill card that is drawn or discarded is named only if `showsCards`. */
export function narrate(words: Wording, event: Event, showsCards: boolean): string {
  const { story, terms } = words.text;
  const who = 'seat' in event ? words.name(event.seat) : '';
  const tile = 'tile' in event ? words.tile(event.tile) : '';
  const amount = 'amount' in event ? words.money(event.amount) : '';

  switch (event.type) {
    case 'turn':
      return story.turn(words.round(event.round), who);
    case 'drew':
    case 'discarded':
      return story[event.type](who, showsCards ? words.card(event.card) : story.hiddenCard);
    case 'usedCard':
      return event.target === undefined
        ? story.usedCard(who, words.card(event.card), words.effect(event.card))
        : story.usedCardOn(who, words.card(event.card), words.target(event.card, event.target));
    case 'rolled':
      return story.rolled(who, ...event.dice);
    case 'double':
    case 'noFestival':
      return story[event.type](who);
    case 'moved': {
      const move = story.moved[event.cause](who, words.tile(event.to));
      return words.setup.board.tiles[event.to].type === 'jail' ? `${move} ${story.visiting}` : move;
    }
    case 'salary':
    case 'tookPot':
    case 'bid':
      return story[event.type](who, amount);
    case 'bought':
    case 'declined':
    case 'cannotAfford':
    case 'auctionWon':
    case 'soldBuildings':
    case 'sold':
    case 'mortgaged':
    case 'redeemed':
      return story[event.type](who, tile, amount);
    case 'claimed':
      return story.claimed(who, tile);
    case 'auction':
      return story.auction(tile, event.order.map((seat) => words.name(seat)).join(', '));
    case 'passed':
      return event.asked ? story.passed(who) : story.outbid(who);
    case 'rentDue': {
      const sentences = [
        story.rentDue(who, words.name(event.owner), tile, amount),
        event.level > 0 && story.builtRent(words.buildings(event.level)),
        event.multiplier > 1 && story.festivalRent(event.multiplier, terms.turns(event.festivalTurns)),
      ];
      return sentences.filter(Boolean).join(' ');
    }
    case 'noRent':
      return (event.frozen ? story.frozenRent : story.noRent)(who, words.name(event.owner), tile);
    case 'frozen':
      return story.frozen(who, words.name(event.owner), tile);
    case 'taxChosen':
      return story[`${event.choice}Tax`](who, amount, itemised(words, event), words.setup.settings.PPH_PERSENTASE);
    case 'shielded':
      return event.from === 'jail' ? story.shieldedFromJail(who) : story.shielded(who, terms.charges[event.from]);
    case 'inDebt': {
      const [cash, raisable] = [words.money(event.cash), words.money(event.raisable)];
      return story.inDebt(who, words.name(event.creditor), amount, terms.charges[event.charge], cash, raisable);
    }
    case 'paid': {
      const paid = `${story.paid(who, words.name(event.creditor), amount, terms.charges[event.charge])} ${balances(words, event)}`;
      return event.pot === undefined ? paid : `${paid} ${story.pot(words.money(event.pot))}`;
    }
    case 'bankrupt': {
      const left = story.playersLeft(words.list(event.left.map((seat) => words.name(seat))));
      return `${story.bankrupt(who, words.name(event.creditor), assets(words, event))} ${left}`;
    }
    case 'built':
      return event.level === HOTEL
        ? story.builtHotel(who, tile, amount)
        : story.builtHouse(who, tile, amount, words.buildings(event.level));
    case 'demolished':
      return story.demolished(words.name(event.owner), tile, words.buildings(event.level));
    case 'festival': {
      const [from, to] = [words.money(event.oldRent), words.money(event.rent)];
      const held = story.festival(who, tile, event.multiplier, from, to, terms.turns(event.turns));
      return event.multiplier === MAX_MULTIPLIER ? `${held} ${story.festivalAtMost}` : held;
    }
    case 'festivalEnded':
    case 'thawed':
    case 'unsold':
      return story[event.type](tile);
    case 'chance':
      return story.chance(who, story.chanceCards[event.card]);
    case 'chest':
      return story.chest(who, story.chestCards[event.card](words.money(words.setup.settings[event.card])));
    case 'jailed':
      return story.jailed[event.cause](who);
    case 'stayedInJail':
      return story.stayedInJail(who, event.turn);
    case 'freed':
      return story.freed[event.by](who);
    case 'ended':
      return `${story.ended[event.end]} ${winnersLine(words, event.winners)}`;
  }
}

/** Why the match is over, and what decided it. `propertiesOf` counts a seat's properties. */
export function endingLine(words: Wording, { end, seats }: Outcome, propertiesOf: (seat: number) => number): string {
  const { ended, decided, winBy } = words.text.story;
  if (end === 'last') return ended.last;
  const [first, second] = [...seats.keys()].sort((a, b) => seats[a].rank - seats[b].rank);
  let by: keyof typeof decided = seats[second].won ? 'shared' : 'cards';
  if (propertiesOf(first) !== propertiesOf(second)) by = 'properties';
  if (seats[first].score !== seats[second].score) by = 'money';
  return `${ended[end as Ending]} ${decided[by](winBy[words.winBy])}`;
}

export function winnersLine(words: Wording, winners: readonly number[]): string {
  const { winner, winners: tie } = words.text.story;
  return (winners.length === 1 ? winner : tie)(words.list(winners.map((seat) => words.name(seat))));
}

function balances(words: Wording, { seat, creditor, amount, cash, creditorCash }: EventOf<'paid'>): string {
  const change = (whose: number, from: number, to: number): string =>
    `${words.name(whose)}: ${words.money(from)} -> ${words.money(to)}`;
  const payee = creditorCash === undefined ? '' : `, ${change(creditor, creditorCash - amount, creditorCash)}`;
  return `(${change(seat, cash + amount, cash)}${payee})`;
}

function itemised(words: Wording, { wealth, cash, buildings }: EventOf<'taxChosen'>): string {
  const [ready, land, built, all] = [cash, wealth - cash - buildings, buildings, wealth].map((sum) => words.money(sum));
  return words.text.story.wealth(ready, land, built, all);
}

function assets(words: Wording, { cash, properties, levels, mortgaged }: EventOf<'bankrupt'>): string {
  const held = properties.map((tile, at) => {
    if (mortgaged.includes(tile)) return `${words.tile(tile)} [${words.text.table.mortgaged}]`;
    return levels[at] > 0 ? `${words.tile(tile)} [${words.buildings(levels[at])}]` : words.tile(tile);
  });
  return words.list([words.money(cash), ...(held.length > 0 ? held : [words.text.terms.properties(0)])]);
}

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
