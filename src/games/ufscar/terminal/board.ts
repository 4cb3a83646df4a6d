import { COLOURS, isProperty, TILES } from '../../../engine/ufscar/board.js';
import { BANK } from '../../../engine/ufscar/state.js';
import type { View } from '../../../engine/ufscar/view.js';
import { aligned } from '../../../support/table.js';
import { ringShape } from '../../../ui/ring.js';
import { band, colour, seatColour } from '../../../ui/terminal/colour.js';
import { seatsOf } from '../../../ui/terminal/players.js';
import { type Cell, drawRing } from '../../../ui/terminal/ring.js';
import type { Wording } from '../messages/wording.js';
import { paintOf } from './listings.js';

const ACROSS = ringShape(TILES.length).across;
const MARKS = { none: '', house: colour.green(' ^'), hotel: colour.red(' H') };

export function drawBoard(words: Wording, view: View, columns: number): string[] {
  const width = Math.min(12, Math.max(6, Math.floor((columns - 1) / ACROSS) - 1));
  const cells = TILES.map((_, tile) => cellOf(words, view, tile, width));
  return drawRing(cells, legendOf(words, view), columns);
}

function cellOf(words: Wording, view: View, tile: number, width: number): Cell {
  const hue = TILES[tile].colour;
  const label = hue === undefined ? String(tile) : `${tile} ${words.terms.colours[hue][1]}`;
  // A quarter of the names begin with the word for a street, which would leave no room for the rest.
  const name = words.title(tile).replace(/^(Av\.|Rua|Companhia( de)?|Pajak) /, '');
  const owner = view.ownerOf(tile);
  const holding = owner === BANK ? '' : badgeOf(owner) + MARKS[view.buildingOn(tile)];
  const tokens = tokensOn(view, tile, true) + tokensOn(view, tile, false);
  const paint = isProperty(tile) ? paintOf(tile) : colour.bold;
  return {
    lines: [label, name.slice(0, width).trimEnd(), holding, tokens],
    band: paint,
    row: [paint(label), words.title(tile), holding, tokens],
  };
}

function badgeOf(seat: number): string {
  return seatColour(seat)(`P${seat + 1}`);
}

function tokensOn(view: View, tile: number, jailed: boolean): string {
  const here = seatsOf(view).filter(
    (seat) => view.isActive(seat) && view.positionOf(seat) === tile && view.jailTurnOf(seat) > 0 === jailed,
  );
  const mark = jailed ? '#' : '@';
  return here.length === 0
    ? ''
    : colour.inverse(mark + here.map((seat) => seatColour(seat)(String(seat + 1))).join(''));
}

function legendOf(words: Wording, view: View): string[] {
  const { screen, terms } = words;
  const players = seatsOf(view).map((seat) => {
    const who = `${seat === view.current ? '>' : ' '} ${badgeOf(seat)} ${words.name(seat)}`;
    const jailTurn = view.jailTurnOf(seat);
    const place = jailTurn > 0 ? screen.jailTurn(jailTurn) : words.tile(view.positionOf(seat));
    return view.isActive(seat) ? [who, words.money(view.cashOf(seat)), place] : [who, '', screen.bankrupt];
  });
  const swatches = COLOURS.map((hue) => `${band(hue)(terms.colours[hue][1])} ${terms.colours[hue][0]}`);
  return [
    `${colour.bold('UFSCAR')}   ${screen.round(view.round)}`,
    '',
    ...aligned(players),
    '',
    ...screen.marks,
    '',
    ...aligned([swatches.slice(0, 4), swatches.slice(4)]),
  ];
}
