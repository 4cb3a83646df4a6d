import { HOTEL, isProperty } from '../../../engine/nimonspoli/board.js';
import { BANK } from '../../../engine/nimonspoli/state.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { aligned } from '../../../support/table.js';
import { printable } from '../../../support/text.js';
import { band, colour, seatColour } from '../../../ui/terminal/colour.js';
import { flowed } from '../../../ui/terminal/layout.js';
import { seatsOf } from '../../../ui/terminal/players.js';
import { type Cell, drawRing, fitsSquare } from '../../../ui/terminal/ring.js';
import type { Wording } from '../messages/wording.js';
import { paletteOf, type Swatch } from './palette.js';

/** The columns that fit in the middle of the smallest board. */
const LEGEND_WIDTH = 48;
const GAP = '   ';

export function drawBoard(words: Wording, view: View, columns: number): string[] {
  const palette = paletteOf(words);
  const cellsOf = (slim: boolean): Cell[] =>
    view.board.tiles.map(({ type, colour: word }, tile) =>
      cellOf(words, view, tile, type === 'street' ? palette.get(word) : undefined, slim),
    );
  const [usual, slim] = [cellsOf(false), cellsOf(true)];
  const cells = !fitsSquare(usual, columns) && fitsSquare(slim, columns) ? slim : usual;
  return drawRing(cells, legendOf(words, view, [...palette.values()], Math.min(columns, LEGEND_WIDTH)), columns);
}

/** A `slim` cell takes a line more to save a column, so that a large board can still be drawn as a square. */
function cellOf(words: Wording, view: View, tile: number, swatch: Swatch | undefined, slim: boolean): Cell {
  const code = printable(view.tile(tile).code);
  const owned = isProperty(view.tile(tile)) && view.ownerOf(tile) !== BANK;
  const holding = owned ? holdingMarks(view, tile) : '';
  const tokens = tokensOn(view, tile);
  return {
    lines: slim
      ? [swatch?.tag ?? '', code, holding.replace(' ', ''), tokens]
      : [swatch ? `${swatch.tag} ${code}` : code, holding, tokens],
    band: swatch?.paint ?? (isProperty(view.tile(tile)) ? band('grey') : colour.bold),
    row: [swatch?.paint(swatch.tag) ?? '', words.tile(tile), holding, tokens],
  };
}

/** Such as `P2 ^3*`: never more than six columns, so that the default board fits in 80. */
function holdingMarks(view: View, tile: number): string {
  const owner = view.ownerOf(tile);
  const level = view.levelOf(tile);
  const buildings = level === 0 ? '' : level === HOTEL ? colour.red('H') : colour.green(`^${level}`);
  const festival = view.multiplierOf(tile) > 1 ? colour.yellow('*') : '';
  const marks =
    (view.isMortgaged(tile) ? 'M' : buildings) + (view.frozenBy(tile) === undefined ? festival : colour.cyan('F'));
  return `${seatColour(owner)(`P${owner + 1}`)} ${marks}`.trimEnd();
}

function tokensOn(view: View, tile: number): string {
  const here = seatsOf(view).filter((seat) => view.isActive(seat) && view.positionOf(seat) === tile);
  const group = (mark: string, jailed: boolean): string => {
    const seats = here.filter((seat) => view.jailTurnOf(seat) > 0 === jailed);
    return seats.map((seat, at) => colour.inverse(seatColour(seat)(`${at === 0 ? mark : ''}${seat + 1}`))).join('');
  };
  return group('#', true) + group('@', false);
}

function legendOf(words: Wording, view: View, swatches: readonly Swatch[], width: number): string[] {
  const { table } = words.text;
  return [
    `${colour.bold('NIMONSPOLI')}   ${words.round(view.round)}${view.settings.parkingPot ? `${GAP}${table.pot(words.money(view.pot))}` : ''}`,
    '',
    ...aligned(seatsOf(view).map((seat) => playerRow(words, view, seat))),
    '',
    ...flowed(
      table.marks.filter((mark) => view.settings['cards.freeze'] > 0 || !mark.startsWith('F ')),
      width,
      GAP,
    ),
    '',
    ...flowed(
      swatches.map(({ tag, name, paint }) => `${paint(tag)} ${name}`),
      width,
      GAP,
    ),
  ];
}

function playerRow(words: Wording, view: View, seat: number): string[] {
  const { table, terms } = words.text;
  const who = `${seat === view.current ? '>' : ' '} ${seatColour(seat)(`P${seat + 1}`)} ${words.name(seat)}`;
  if (!view.isActive(seat)) return [who, '', table.bankrupt];
  const { type, code } = view.tile(view.positionOf(seat));
  const jailTurn = view.jailTurnOf(seat);
  const place = jailTurn > 0 ? table.inJail(jailTurn) : type === 'jail' ? table.visiting : printable(code);
  return [who, words.money(view.cashOf(seat)), terms.cards(view.handSizeOf(seat)), place];
}
