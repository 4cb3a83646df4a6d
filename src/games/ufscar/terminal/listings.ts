import type { Outcome } from '../../../engine/game.js';
import { GROUPS, PROPERTIES, STATION_RENTS, TILES, UTILITY_FACTORS } from '../../../engine/ufscar/board.js';
import type { Event } from '../../../engine/ufscar/events.js';
import { BANK } from '../../../engine/ufscar/state.js';
import type { View } from '../../../engine/ufscar/view.js';
import { aligned } from '../../../support/table.js';
import { printable } from '../../../support/text.js';
import type { Language } from '../../../ui/messages/language.js';
import { band, colour, type Paint, seatColour } from '../../../ui/terminal/colour.js';
import { heading } from '../../../ui/terminal/layout.js';
import { Wording } from '../messages/wording.js';

export function paintOf(tile: number): Paint {
  return band(TILES[tile].colour ?? 'grey');
}

export function deedOf(words: Wording, view: View, tile: number): string[] {
  const { deed } = words.screen;
  const others = view.groupOf(tile).filter((other) => other !== tile);
  const rows = [
    [deed.price, words.money(TILES[tile].price)],
    ...rentRows(words, tile),
    [deed.owner, ownerOf(words, view, tile)],
    ...others.map((other) => [words.tile(other), ownerOf(words, view, other)].map((text) => colour.dim(text))),
  ];
  return [paintOf(tile)(` ${words.tile(tile)}, ${words.group(tile)} `), ...aligned(rows).map((row) => `  ${row}`)];
}

function ownerOf(words: Wording, view: View, tile: number): string {
  const building = words.terms.buildings[view.buildingOn(tile)];
  return words.name(view.ownerOf(tile)) + (building && ` (${building})`);
}

function rentRows(words: Wording, tile: number): string[][] {
  const { deed } = words.screen;
  const { type, bareRent, houseRent, buildPrice } = TILES[tile];
  if (type === 'station') return [[deed.byCount, STATION_RENTS.map((rent) => words.money(rent)).join(' / ')]];
  if (type === 'utility') return [[deed.byCount, UTILITY_FACTORS.map((by) => `${by} × ${deed.dice}`).join(' / ')]];
  return [
    [deed.rent, words.money(bareRent)],
    [deed.monopolyRent, words.money(2 * bareRent)],
    [deed.houseRent, words.money(houseRent)],
    [deed.building, words.money(buildPrice)],
  ];
}

/** The given properties, or all, with the colours first and each group together. */
export function holdingsTable(words: Wording, view: View, tiles: readonly number[] = PROPERTIES.toArray()): string[] {
  const place = (tile: number): number => GROUPS[tile].first() + (TILES[tile].type === 'lot' ? 0 : TILES.length);
  const rows = tiles
    .toSorted((a, b) => place(a) - place(b))
    .map((tile) => [
      words.tile(tile),
      paintOf(tile)(words.group(tile)),
      words.money(TILES[tile].price),
      ...(view.ownerOf(tile) === BANK ? [] : [words.name(view.ownerOf(tile)), rentNow(words, view, tile)]),
      words.terms.buildings[view.buildingOn(tile)],
    ]);
  return aligned([words.screen.holdings.map((text) => colour.bold(text)), ...rows]);
}

function rentNow(words: Wording, view: View, tile: number): string {
  const rent = view.rentOf(tile, 1);
  return TILES[tile].type === 'utility' && rent > 0 ? `${rent} × ${words.screen.deed.dice}` : words.money(rent);
}

export function standingsTable(words: Wording, view: View, { seats }: Outcome): string[] {
  const rows = [...seats.keys()]
    .sort((a, b) => seats[a].rank - seats[b].rank)
    .map((seat) => [
      String(seats[seat].rank),
      words.name(seat),
      ...(view.isActive(seat)
        ? [words.money(view.cashOf(seat)), String(view.properties(seat).length), words.money(view.fortuneOf(seat))]
        : [words.screen.bankrupt]),
    ]);
  return aligned([words.screen.standings.map((text) => colour.bold(text)), ...rows]);
}

export function wordingFor(names: readonly string[], lang: Language): Wording {
  return new Wording(
    names.map((name, seat) => seatColour(seat)(printable(name))),
    lang,
  );
}

export function tell(words: Wording, event: Event): string[] {
  const line = words.tell(event);
  if (event.type === 'turn') return heading(line);
  return event.type === 'ended' ? ['', line] : [line];
}
