import type { Outcome } from '../../../engine/game.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { aligned } from '../../../support/table.js';
import { colour } from '../../../ui/terminal/colour.js';
import { seatsOf } from '../../../ui/terminal/players.js';
import { deedRows, type Held, notesOn } from '../messages/deed.js';
import type { Wording } from '../messages/wording.js';
import { paintOf } from './palette.js';

/** The tiles, by colour or kind. */
export function byGroup(view: View, tiles: readonly number[]): number[][] {
  const groups = new Map<number, number[]>();
  for (const tile of tiles) {
    const [first] = view.groupOf(tile);
    groups.set(first, [...(groups.get(first) ?? []), tile]);
  }
  return [...groups.values()];
}

export function groupLabel(words: Wording, view: View, tile: number): string {
  return paintOf(words, view.tile(tile))(`[${words.group(view.tile(tile))}]`);
}

function heldOf(view: View, tile: number): Held | undefined {
  return view.toJSON().holdings.find((held) => held.tile === tile);
}

export function notesAbout(words: Wording, view: View, tile: number): string {
  const held = heldOf(view, tile);
  return held ? notesOn(words, held) : '';
}

export function deedOf(words: Wording, view: View, tile: number): string[] {
  const rows = aligned(deedRows(words, tile, heldOf(view, tile)));
  const title = `${groupLabel(words, view, tile)} ${colour.bold(words.tile(tile))}`;
  return [`┌─ ${words.text.table.deed.title}: ${title}`, ...rows.map((row) => `│ ${row}`), '└─'];
}

/** What a bidder needs to know of the lot, in one line. */
export function lotOf(words: Wording, view: View): string {
  const { type, price, mortgage } = view.tile(view.lot);
  const group = view.groupOf(view.lot);
  const mine = group.filter((tile) => view.ownerOf(tile) === view.seat);
  const { deed, youHold } = words.text.table;
  const facts = [
    ...(type === 'street' ? [`${deed.price} ${words.money(price)}`] : []),
    `${deed.mortgage} ${words.money(mortgage)}`,
    youHold(mine.length, group.length),
  ];
  return `  ${groupLabel(words, view, view.lot)} ${facts.join('. ')}.`;
}

/** The seat's properties under a heading for each group. */
export function holdingLines(words: Wording, view: View): string[] {
  const groups = byGroup(view, view.properties());
  const rows = groups.flatMap((group) =>
    group.map((tile, at) => [
      `  ${at === 0 ? groupLabel(words, view, tile) : ''}`,
      words.tile(tile),
      words.money(view.tile(tile).price),
      words.text.table.rent(words.money(view.rentOf(tile))),
      notesAbout(words, view, tile),
    ]),
  );
  return aligned(rows);
}

export function propertiesOf(words: Wording, view: View): string[] {
  const { table } = words.text;
  const who = words.name(view.seat);
  if (view.properties().length === 0) return [table.noProperties(who)];
  const worth = words.money(view.wealthOf(view.seat) - view.cash);
  return [table.propertiesOf(who), ...holdingLines(words, view), table.worth(worth)];
}

export function handOf(words: Wording, view: View): string[] {
  const rows = view.hand.map((card) => [`  ${words.card(card)}`, words.effect(card)]);
  return rows.length === 0 ? [words.text.questions.noCards] : aligned(rows);
}

/** Where a person stands as their turn begins. */
export function briefing(words: Wording, view: View, hidesHand: boolean): string[] {
  const { table, terms } = words.text;
  const cards = view.hand.map((card) => words.card(card));
  const lastRound = words.lastRoundNote(view.round);
  const hand = [
    ...(hidesHand && cards.length > 0 ? [table.hiddenHand(cards.length)] : cards),
    ...Array(view.jailCardsOf(view.seat)).fill(terms.jailCard),
  ];
  return [
    table.standing(words.tile(view.position), hand.join(', ') || table.deed.none),
    ...(view.jailed ? [table.jailOptions(view.jailTurnOf(view.seat), words.money(view.settings.JAIL_FINE))] : []),
    ...(lastRound ? [colour.yellow(lastRound)] : []),
  ];
}

export function standings(words: Wording, view: View, { seats }: Outcome): string[] {
  const { results, bankrupt, wealth } = words.text.table;
  const ifByWealth = (text: string): string[] => (words.winBy === 'wealth' ? [text] : []);
  const rows = seatsOf(view)
    .sort((a, b) => seats[a].rank - seats[b].rank)
    .map((seat) => [
      String(seats[seat].rank),
      words.name(seat),
      ...ifByWealth(words.money(seats[seat].score)),
      words.money(view.cashOf(seat)),
      String(view.properties(seat).length),
      String(view.handSizeOf(seat)),
      view.isActive(seat) ? '' : bankrupt,
    ]);
  return aligned([results.toSpliced(2, 0, ...ifByWealth(wealth)).map((text) => colour.dim(text)), ...rows]);
}
