import { redeemPrice } from '../../../engine/nimonspoli/rules.js';
import type { Snapshot } from '../../../engine/nimonspoli/snapshot.js';
import type { Wording } from './wording.js';

/** A property in a player's hands. */
export type Held = Snapshot['holdings'][number];

type Row = [label: string, value: string];

/** The assignment's words, which its deeds share with its saves. */
const STATUSES = { bank: 'BANK', owned: 'OWNED', mortgaged: 'MORTGAGED' };

/** A property's whole deed. `held` is left out while the Bank has it. */
export function deedRows(words: Wording, tile: number, held?: Held, statuses = STATUSES): Row[] {
  const { deed } = words.text.table;
  const { type, price, mortgage } = words.setup.board.tiles[tile];
  return [
    [deed.price, type === 'street' ? words.money(price) : deed.free],
    [deed.mortgage, words.money(mortgage)],
    [deed.redeem, words.money(redeemPrice(words.setup.board.tiles[tile]))],
    ...(type === 'street' ? streetRows(words, tile) : rentTableRows(words, tile)),
    [deed.status, statuses[held === undefined ? 'bank' : held.mortgaged ? 'mortgaged' : 'owned']],
    ...(held === undefined ? [] : holdingRows(words, held)),
  ];
}

/** A property's buildings, mortgage, festival and freeze, where it has any. */
export function notesOn(words: Wording, held: Held): string {
  const notes = [
    held.level > 0 && words.buildings(held.level),
    held.mortgaged && `${words.text.table.mortgaged} [M]`,
    festivalOn(words, held),
    frozenOn(words, held),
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

function holdingRows(words: Wording, held: Held): Row[] {
  const { deed } = words.text.table;
  const { type } = words.setup.board.tiles[held.tile];
  return [
    [deed.owner, words.name(held.owner)],
    ...(type === 'street' ? [[deed.buildings, words.buildings(held.level)] satisfies Row] : []),
    [deed.festival, festivalOn(words, held) ?? deed.none],
    [deed.rentNow, frozenOn(words, held) ?? words.money(held.rent) + (type === 'utility' ? ` ${deed.forSeven}` : '')],
  ];
}

function frozenOn(words: Wording, { frozenBy }: Held): string | undefined {
  return frozenBy === undefined ? undefined : words.text.table.frozen(words.name(frozenBy));
}

function festivalOn({ text }: Wording, { multiplier, festivalTurns }: Held): string | undefined {
  return festivalTurns > 0 ? text.table.festival(multiplier, text.terms.turns(festivalTurns)) : undefined;
}
