import type { Snapshot } from '../../../engine/nimonspoli/snapshot.js';
import type { Wording } from './wording.js';

/** A property in a player's hands. */
export type Held = Snapshot['holdings'][number];

type Row = [label: string, value: string];

/** A property's whole deed. `held` is left out while the Bank has it. */
export function deedRows(words: Wording, tile: number, held?: Held): Row[] {
  const { deed } = words.text.table;
  const { type, price, mortgage } = words.setup.board.tiles[tile];
  return [
    [deed.price, type === 'street' ? words.money(price) : deed.free],
    [deed.mortgage, words.money(mortgage)],
    ...(type === 'street' ? streetRows(words, tile) : rentTableRows(words, tile)),
    ...(held === undefined ? [[deed.status, 'BANK'] satisfies Row] : statusRows(words, held)),
  ];
}

/** A property's buildings, mortgage and festival, where it has any. */
export function notesOn(words: Wording, held: Held): string {
  const notes = [
    held.level > 0 && words.buildings(held.level),
    held.mortgaged && `${words.text.table.mortgaged} [M]`,
    festivalOn(words, held),
  ];
  return notes.filter(Boolean).join(', ');
}

function streetRows(words: Wording, tile: number): Row[] {
  const { deed } = words.text.table;
  const { rents, houseCost, hotelCost } = words.setup.board.tiles[tile];
  const rentRow = (rent: number, level: number): Row => [
    deed.rentWith(words.buildings(level)),
    level === 0 ? `${words.money(rent)} (${deed.fullColour})` : words.money(rent),
  ];
  return [...rents.map(rentRow), [deed.house, words.money(houseCost)], [deed.hotel, words.money(hotelCost)]];
}

/** As many rows as the board has railroads, or utilities. */
function rentTableRows(words: Wording, tile: number): Row[] {
  const { deed } = words.text.table;
  const { tiles, railroadRents, utilityFactors } = words.setup.board;
  const { type } = tiles[tile];
  const rents =
    type === 'railroad' ? railroadRents.map((rent) => words.money(rent)) : utilityFactors.map(deed.timesDice);
  const count = tiles.filter((other) => other.type === type).length;
  return rents.slice(0, count).map((rent, at) => [deed.rentWith(deed.held(at + 1)), rent]);
}

function statusRows(words: Wording, held: Held): Row[] {
  const { deed } = words.text.table;
  const { type } = words.setup.board.tiles[held.tile];
  return [
    [deed.status, held.mortgaged ? 'MORTGAGED' : 'OWNED'],
    [deed.owner, words.name(held.owner)],
    ...(type === 'street' ? [[deed.buildings, words.buildings(held.level)] satisfies Row] : []),
    [deed.festival, festivalOn(words, held) ?? deed.none],
    [deed.rentNow, words.money(held.rent) + (type === 'utility' ? ` ${deed.forSeven}` : '')],
  ];
}

function festivalOn({ text }: Wording, { multiplier, festivalTurns }: Held): string | undefined {
  return festivalTurns > 0 ? text.table.festival(multiplier, text.terms.turns(festivalTurns)) : undefined;
}
