import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button, classes } from '../../../ui/web/page/controls.js';
import { usePage } from '../../../ui/web/page/hooks.js';
import { cellName } from '../messages.js';
import type { CellSnapshot } from '../session.js';
import { SUDOKU_PAGE } from './messages.js';

const DIGITS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const MARKS = { blank: '', given: '', right: '✓', wrong: '✕' };
/** Rows down and columns across, going round the edge. */
const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [8, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, 8],
  ArrowRight: [0, 1],
};

interface Props {
  readonly cells: readonly CellSnapshot[];
  /** The digit 0 rubs the cell out. */
  readonly onEnter: (cell: number, digit: number) => void;
}

/** The grid, and a pad of digits for those who have no keyboard. */
export function Grid({ cells, onEnter }: Props): VNode {
  const { text } = usePage(SUDOKU_PAGE);
  const [chosen, setChosen] = useState(() =>
    Math.max(
      0,
      cells.findIndex(({ kind }) => kind === 'blank'),
    ),
  );
  const ref = useRef<HTMLFieldSetElement>(null);

  function type(event: KeyboardEvent, cell: number): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROWS) {
      const [down, across] = ARROWS[key];
      const to = 9 * ((Math.floor(cell / 9) + down) % 9) + ((cell + across) % 9);
      ref.current?.querySelectorAll('button')[to].focus();
    } else if (/^(\d|Backspace|Delete)$/.test(key)) {
      onEnter(cell, Number(key) || 0);
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <>
      <fieldset ref={ref} class="grid" aria-label={text.grid}>
        {cells.map(({ digit, kind, highlighted }, cell) => (
          <button
            key={cell}
            type="button"
            class={`${kind} ${classes({ highlighted, chosen: cell === chosen })}`}
            tabIndex={cell === chosen ? 0 : -1}
            aria-label={[cellName(cell), digit, text.cells[kind], highlighted && text.clashes]
              .filter(Boolean)
              .join(', ')}
            data-mark={MARKS[kind]}
            onFocus={() => setChosen(cell)}
            onClick={(event) => event.currentTarget.focus()}
            onKeyDown={(event) => type(event, cell)}
          >
            {digit || ''}
          </button>
        ))}
      </fieldset>
      <p class="pad">
        {[...DIGITS, 0].map((digit) => (
          <Button
            key={digit}
            shortcut={String(digit)}
            label={digit ? undefined : text.rubOut}
            onClick={() => onEnter(chosen, digit)}
          >
            {digit || '⌫'}
          </Button>
        ))}
      </p>
    </>
  );
}
