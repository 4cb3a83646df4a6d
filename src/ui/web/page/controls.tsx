import type { ComponentChildren, JSX, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { WEB } from '../messages.js';
import { type Loaded, usePage } from './hooks.js';

interface ButtonProps {
  readonly children: ComponentChildren;
  /** Without it, the button submits its form. */
  readonly onClick?: () => void;
  readonly primary?: boolean;
  /** The key that presses it, as `KeyboardEvent.key` names it. */
  readonly shortcut?: string;
  readonly label?: string;
  /** It looks disabled, but can still be pressed to learn why. */
  readonly dimmed?: boolean;
  /** Pressing it many times in a row is no slip, so a held key and a double click both count. */
  readonly repeats?: boolean;
}

export function Button({ children, onClick, primary, shortcut, label, dimmed, repeats }: ButtonProps): VNode {
  return (
    <button
      type={onClick ? 'button' : 'submit'}
      class={classes({ primary, dimmed })}
      aria-keyshortcuts={shortcut}
      data-repeats={repeats || /^(Arrow|Page)/.test(shortcut ?? '') || undefined}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

interface SelectProps<Value extends string> {
  readonly label: string;
  readonly value: Value;
  /** Each value, with what it is called. */
  readonly options: readonly (readonly [Value, string])[];
  readonly onChange: (value: Value) => void;
}

export function Select<Value extends string>({ label, value, options, onChange }: SelectProps<Value>): VNode {
  const id = useId();
  return (
    <span class="field">
      <label for={id}>{label}</label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as Value)}>
        {options.map(([option, name]) => (
          <option key={option} value={option}>
            {name}
          </option>
        ))}
      </select>
    </span>
  );
}

interface DialogProps {
  readonly title: string;
  readonly onClose: () => void;
  readonly children?: ComponentChildren;
}

/** Modal for as long as it is drawn. The browser keeps the focus inside it, and gives it back afterwards. */
export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const { text } = usePage(WEB);
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    // The browser would put the focus on the first button, which a second Enter would then press unread.
    if (document.activeElement instanceof HTMLButtonElement) dialog?.querySelector('h2')?.focus();
    return () => dialog?.close();
  }, []);
  return (
    <dialog ref={ref} class="card" aria-label={title} onCancel={onClose}>
      <h2 tabIndex={-1}>{title}</h2>
      <Scroller>{children}</Scroller>
      <button type="button" class="close" aria-label={text.close} onClick={onClose}>
        ×
      </button>
    </dialog>
  );
}

interface ConfirmProps {
  readonly question: string;
  readonly onYes: () => void;
  readonly onNo: () => void;
}

/** Asks before something that cannot be taken back. */
export function Confirm({ question, onYes, onNo }: ConfirmProps): VNode {
  const { text } = usePage(WEB);
  return (
    <Dialog title={question} onClose={onNo}>
      <p class="row">
        <Button primary shortcut="y" onClick={onYes}>
          {text.yes}
        </Button>
        <Button shortcut="n" onClick={onNo}>
          {text.no}
        </Button>
      </p>
    </Dialog>
  );
}

interface ScrollerProps {
  readonly children: ComponentChildren;
  /** It goes back to the top when this changes. */
  readonly subject?: unknown;
}

/** Scrolls what does not fit, and says that there is more, since many browsers hide their scroll bars. */
export function Scroller({ children, subject }: ScrollerProps): VNode {
  const { text } = usePage(WEB);
  const ref = useRef<HTMLDivElement>(null);
  const [more, setMore] = useState(false);
  const measure = (): void => {
    const box = ref.current;
    if (box) setMore(box.scrollHeight - box.scrollTop - box.clientHeight > 12);
  };
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    for (const box of ref.current ? [ref.current, ...ref.current.children] : []) observer.observe(box);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => ref.current?.scrollTo(0, 0), [subject]);
  return (
    <div class="scroller">
      <div ref={ref} onScroll={measure}>
        <div>{children}</div>
      </div>
      {more && (
        <Button repeats onClick={() => ref.current?.scrollBy(0, 0.7 * ref.current.clientHeight)}>
          ↓ {text.moreBelow}
        </Button>
      )}
    </div>
  );
}

export function Alert({ children }: { readonly children: ComponentChildren }): VNode | null {
  return children ? (
    <p class="alert" role="alert">
      {children}
    </p>
  ) : null;
}

/** Is shown while something loads, or if it failed to. */
export function Waiting({ on, children }: { readonly on: Loaded<unknown>; readonly children?: string }): VNode {
  const { text } = usePage(WEB);
  return (
    <section class="card sheet">
      {on.error === undefined ? <p role="status">{children ?? text.loading}</p> : <Alert>{on.error}</Alert>}
      {on.error !== undefined && <Button onClick={on.reload}>{text.retry}</Button>}
    </section>
  );
}

interface SheetProps {
  readonly columns?: readonly string[];
  readonly rows: readonly (readonly ComponentChildren[])[];
  /** A letter for each column: `l`, `r`, or `w` for names, which get the width that is left and wrap in it. */
  readonly align: string;
}

export function Sheet({ columns, rows, align }: SheetProps): VNode {
  const side = (column: number): string => classes({ right: align[column] === 'r', wraps: align[column] === 'w' });
  return (
    <table>
      {columns && (
        <thead>
          <tr>
            {columns.map((name, column) => (
              <th key={column} class={side(column)}>
                {name}
              </th>
            ))}
          </tr>
        </thead>
      )}
      <tbody>
        {rows.map((cells, row) => (
          <tr key={row}>
            {cells.map((cell, column) => (
              <td key={column} class={side(column)} data-label={columns?.[column]}>
                {cell}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A form's `onSubmit`, which is handed its fields. Leave checks to it: the browser's own speak the browser's language. */
export function submitting(take: (field: (name: string) => string) => void): JSX.SubmitEventHandler<HTMLFormElement> {
  return (event) => {
    event.preventDefault();
    const data = new FormData(event.currentTarget);
    take((name) => String(data.get(name) ?? ''));
  };
}

export function classes(flags: Readonly<Record<string, unknown>>): string {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(' ');
}

/** The milliseconds between one move and the next. */
export const PAUSES = { paused: Infinity, slow: 1600, normal: 750, fast: 200, instant: 0 };

export type Pace = keyof typeof PAUSES;

interface PaceProps<Choice extends Pace> {
  readonly paces: readonly Choice[];
  readonly value: Choice;
  readonly onChange: (pace: Choice) => void;
}

export function PaceSelect<Choice extends Pace>({ paces, value, onChange }: PaceProps<Choice>): VNode {
  const { text } = usePage(WEB);
  return (
    <Select
      label={text.pace}
      value={value}
      options={paces.map((pace) => [pace, text.paces[pace]])}
      onChange={onChange}
    />
  );
}
