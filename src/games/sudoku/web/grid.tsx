import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, classes } from '../../../ui/web/page/controls.js';
import { usePage } from '../../../ui/web/page/hooks.js';
import { isPageKey } from '../../../ui/web/page/input.js';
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
  readonly playing: boolean;
  /** The digit 0 rubs the cell out. */
  readonly onEnter: (cell: number, digit: number) => void;
}

/** The grid, and a pad of digits for those who have no keyboard. */
export function Grid({ cells, playing, onEnter }: Props): VNode {
  const { text } = usePage(SUDOKU_PAGE);
  const [chosen, setChosen] = useState(() =>
    Math.max(
      0,
      cells.findIndex(({ kind }) => kind === 'blank'),
    ),
  );
  // A key may come before the page has been drawn again.
  const latest = useRef(chosen);
  const ref = useRef<HTMLFieldSetElement>(null);

  const focus = (cell: number): void => ref.current?.querySelectorAll('button')[cell].focus({ preventScroll: true });
  // Start and Resume leave the focus on a button that the next Enter would press again.
  useLayoutEffect(() => {
    if (playing) focus(chosen);
  }, [playing]);

  // The keys go to the chosen cell wherever the focus is.
  useLayoutEffect(() => {
    const type = (event: KeyboardEvent): void => {
      const { key } = event;
      if (!isPageKey(event) || document.querySelector('dialog[open]')) return;
      if (key in ARROWS) {
        const [down, across] = ARROWS[key];
        focus(9 * ((Math.floor(latest.current / 9) + down) % 9) + ((latest.current + across) % 9));
      } else if (/^(\d|Backspace|Delete)$/.test(key)) {
        onEnter(latest.current, Number(key) || 0);
      } else {
        return;
      }
      event.preventDefault();
    };
    document.addEventListener('keydown', type);
    return () => document.removeEventListener('keydown', type);
  });

  function choose(cell: number): void {
    latest.current = cell;
    setChosen(cell);
  }

  return (
    <>
      <fieldset ref={ref} class="grid" aria-label={text.grid}>
        {cells.map(({ digit, kind, highlighted }, cell) => (
          <button
            key={cell}
            type="button"
            class={`cell ${kind} ${classes({ highlighted, chosen: cell === chosen })}`}
            tabIndex={cell === chosen ? 0 : -1}
            aria-label={[cellName(cell), digit, text.cells[kind], highlighted && text.clashes]
              .filter(Boolean)
              .join(', ')}
            data-mark={MARKS[kind]}
            data-repeats
            onFocus={() => choose(cell)}
            onClick={(event) => event.currentTarget.focus()}
          >
            {digit || ''}
          </button>
        ))}
      </fieldset>
      <p class="pad">
        {[...DIGITS, 0].map((digit) => (
          <Button
            key={digit}
            repeats
            label={digit ? undefined : text.rubOut}
            onClick={() => {
              onEnter(chosen, digit);
              focus(chosen);
            }}
          >
            {digit || '⌫'}
          </Button>
        ))}
      </p>
    </>
  );
}
