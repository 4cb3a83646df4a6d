import type { Outcome } from '../../engine/game.js';
import { BANK } from '../../engine/nimonspoli/state.js';
import type { View } from '../../engine/nimonspoli/view.js';
import type { Wording } from '../../messages/nimonspoli/wording.js';
import { colour } from '../colour.js';
import { aligned } from '../ring.js';
import { paintOf } from './palette.js';

export function seatsOf(view: View): number[] {
  return Array.from({ length: view.players }, (_, seat) => seat);
}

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

/** A held property's buildings, mortgage and festival, where it has any. */
export function notesOn(words: Wording, view: View, tile: number): string {
  const notes = [
    view.levelOf(tile) > 0 && words.buildings(view.levelOf(tile)),
    view.isMortgaged(tile) && `${words.text.table.mortgaged} [M]`,
    festivalOn(words, view, tile),
  ];
  return notes.filter(Boolean).join(', ');
}

function festivalOn({ text }: Wording, view: View, tile: number): string | undefined {
  const turns = view.festivalTurnsOf(tile);
  return turns > 0 ? text.table.festival(view.multiplierOf(tile), text.terms.turns(turns)) : undefined;
}

export function deedOf(words: Wording, view: View, tile: number): string[] {
  const { deed } = words.text.table;
  const rows = aligned([...printedRows(words, view, tile), ...statusRows(words, view, tile)]);
  const title = `${groupLabel(words, view, tile)} ${colour.bold(words.tile(tile))}`;
  return [`┌─ ${deed.title}: ${title}`, ...rows.map((row) => `│ ${row}`), '└─'];
}

function printedRows(words: Wording, view: View, tile: number): string[][] {
  const { deed } = words.text.table;
  const { type, price, mortgage, rents, houseCost, hotelCost } = view.tile(tile);
  const top = [
    [deed.price, type === 'street' ? words.money(price) : deed.free],
    [deed.mortgage, words.money(mortgage)],
  ];
  if (type !== 'street') {
    const { railroadRents, utilityFactors } = view.board;
    const table =
      type === 'railroad' ? railroadRents.map((rent) => words.money(rent)) : utilityFactors.map(deed.timesDice);
    return [
      ...top,
      ...table.slice(0, view.groupOf(tile).length).map((rent, at) => [deed.rentWith(deed.held(at + 1)), rent]),
    ];
  }
  const rentRows = rents.map((rent, level) => [
    deed.rentWith(words.buildings(level)),
    level === 0 ? `${words.money(rent)} (${deed.fullColour})` : words.money(rent),
  ]);
  return [...top, ...rentRows, [deed.house, words.money(houseCost)], [deed.hotel, words.money(hotelCost)]];
}

function statusRows(words: Wording, view: View, tile: number): string[][] {
  const { deed } = words.text.table;
  const { type } = view.tile(tile);
  const owner = view.ownerOf(tile);
  if (owner === BANK) return [[deed.status, 'BANK']];
  return [
    [deed.status, view.isMortgaged(tile) ? 'MORTGAGED' : 'OWNED'],
    [deed.owner, words.name(owner)],
    ...(type === 'street' ? [[deed.buildings, words.buildings(view.levelOf(tile))]] : []),
    [deed.festival, festivalOn(words, view, tile) ?? deed.none],
    [deed.rentNow, `${words.money(view.rentOf(tile))} ${type === 'utility' ? deed.forSeven : ''}`],
  ];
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
      notesOn(words, view, tile),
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

/** Where a person stands as their turn begins. */
export function briefing(words: Wording, view: View): string[] {
  const { table, terms } = words.text;
  const hand = [
    ...view.hand.map((card) => words.card(card)),
    ...Array(view.jailCardsOf(view.seat)).fill(terms.jailCard),
  ];
  return [
    table.standing(words.tile(view.position), hand.join(', ') || table.deed.none),
    ...(view.jailed ? [table.jailOptions(view.jailTurnOf(view.seat), words.money(view.settings.JAIL_FINE))] : []),
    ...(view.round >= view.lastRound ? [colour.yellow(table.lastRound)] : []),
  ];
}

export function standings(words: Wording, view: View, { seats }: Outcome): string[] {
  const { results, bankrupt } = words.text.table;
  const rows = seatsOf(view)
    .sort((a, b) => seats[a].rank - seats[b].rank)
    .map((seat) => [
      String(seats[seat].rank),
      words.name(seat),
      words.money(view.cashOf(seat)),
      String(view.properties(seat).length),
      String(view.handSizeOf(seat)),
      view.isActive(seat) ? '' : bankrupt,
    ]);
  return aligned([results.map(colour.dim), ...rows]);
}
