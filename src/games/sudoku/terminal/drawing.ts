import { BLANK, type Grid, SIDE } from '../../../engine/sudoku/grid.js';
import type { Event } from '../../../engine/sudoku/rules.js';
import { printable } from '../../../support/text.js';
import type { Language } from '../../../ui/messages/language.js';
import { colour, type Paint, seatColour } from '../../../ui/terminal/colour.js';
import { cellName, ROW_LETTERS, SUDOKU } from '../messages.js';
import type { CellSnapshot } from '../session.js';

/** The mark says what the colour does, for a terminal that has none. */
const STYLES: Readonly<Record<CellSnapshot['kind'], { mark: string; paint: Paint }>> = {
  blank: { mark: '', paint: colour.dim },
  given: { mark: '', paint: colour.bold },
  right: { mark: '+', paint: colour.green },
  wrong: { mark: 'x', paint: colour.red },
};

const CELL_WIDTH = 4;
const THREE = [0, 1, 2];

export function drawCells(cells: readonly CellSnapshot[]): string[] {
  return drawFrame(cells.map(drawCell));
}

/** A grid with no verdicts. */
function drawGrid(grid: Grid, givens: Grid): string[] {
  const plain = (digit: number, cell: number): string => {
    const text = ` ${digit === BLANK ? '.' : digit}`.padEnd(CELL_WIDTH);
    return givens[cell] === BLANK ? text : colour.bold(text);
  };
  return drawFrame(grid.map(plain));
}

function drawCell({ digit, kind, highlighted }: CellSnapshot): string {
  const { mark, paint } = STYLES[kind];
  const face = `${digit === BLANK ? '.' : digit}${mark}`;
  const text = highlighted ? `[${face}]` : face;
  const left = highlighted ? '' : ' ';
  const right = ' '.repeat(CELL_WIDTH - left.length - text.length);
  return left + paint(highlighted ? colour.inverse(text) : text) + right;
}

function drawFrame(cells: readonly string[]): string[] {
  const boxes = (row: readonly string[]): string[] =>
    THREE.map((box) => ` ${row.slice(3 * box, 3 * box + 3).join('')}`);
  const rule = (left: string, middle: string, right: string): string =>
    `  ${left}${THREE.map(() => '─'.repeat(3 * CELL_WIDTH + 1)).join(middle)}${right}`;
  const row = (at: number): string => `${ROW_LETTERS[at]} │${boxes(cells.slice(SIDE * at)).join('│')}│`;
  const band = (first: number): string[] => THREE.map((at) => row(first + at));
  const numbers = Array.from({ length: SIDE }, (_, column) => ` ${column + 1}`.padEnd(CELL_WIDTH));
  const between = rule('├', '┼', '┤');
  return [
    `   ${boxes(numbers).join(' ')}`.trimEnd(),
    rule('┌', '┬', '┐'),
    ...band(0),
    between,
    ...band(3),
    between,
    ...band(6),
    rule('└', '┴', '┘'),
  ];
}

export function narrator(player: string, lang: Language): (event: Event) => string[] {
  const words = SUDOKU[lang];
  const name = seatColour(0)(printable(player));
  let givens: Grid = [];
  return (event) => {
    switch (event.type) {
      case 'dealt':
        givens = event.givens;
        return [words.dealt(name, givens.filter((digit) => digit !== BLANK).length), ...drawGrid(givens, givens)];
      case 'entered': {
        const cell = cellName(event.cell);
        const told = event.digit === BLANK ? words.erases(name, cell) : words.enters(name, cell, event.digit);
        return [`${event.move}. ${told}`];
      }
      case 'ended': {
        const ending = event.end === 'solved' ? words.solves : words.runsOut;
        return [...drawGrid(event.grid, givens), ending(name, event.entries)];
      }
    }
  };
}
