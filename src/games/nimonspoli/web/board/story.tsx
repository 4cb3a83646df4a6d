import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { usePage } from '../../../../ui/web/page/hooks.js';
import { PAGE_TEXT } from '../messages.js';
import type { Line } from '../protocol.js';
import { Token } from './pieces.js';

export type Told = Omit<Line, 'text'> & { readonly text: string };

/** The latest lines, kept scrolled to the last. */
export function Story({ lines }: { readonly lines: readonly Told[] }): VNode {
  const { text } = usePage(PAGE_TEXT);
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => ref.current?.scrollTo(0, ref.current.scrollHeight), [lines.at(-1)?.key]);
  return (
    <div ref={ref} class="card story" role="log" aria-label={text.story}>
      {lines.map(({ key, kind, seat, text: line }) => (
        <p key={key} class={kind}>
          {kind === 'turn' && seat !== undefined && <Token seat={seat} />}
          {typeset(line)}
        </p>
      ))}
    </div>
  );
}

/** The last few lines again, for the middle of the board where the story is out of sight below it. */
export function Latest({ lines }: { readonly lines: readonly Told[] }): VNode {
  return (
    <div class="latest" aria-hidden="true">
      {lines.slice(-4).map(({ key, text }) => (
        <p key={key}>{typeset(text)}</p>
      ))}
    </div>
  );
}

/** A browser would break a name such as COM-A at its hyphen. */
function typeset(line: string): (string | VNode)[] {
  const parts = line.replaceAll(' -> ', ' → ').split(/(\p{L}{1,10}-\p{L}{1,10})/u);
  return parts.map((part, at) =>
    at % 2 === 0 ? (
      part
    ) : (
      <span key={at} class="unbroken">
        {part}
      </span>
    ),
  );
}
