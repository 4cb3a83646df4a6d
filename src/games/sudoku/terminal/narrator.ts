import { BLANK, type Grid } from '../../../engine/sudoku/grid.js';
import type { Event } from '../../../engine/sudoku/rules.js';
import { printable } from '../../../support/text.js';
import type { Language } from '../../../ui/messages/language.js';
import { seatColour } from '../../../ui/terminal/colour.js';
import { SUDOKU } from '../messages/messages.js';
import { cellName } from '../messages/notation.js';
import { drawGrid } from './drawing.js';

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
