// What every view of a replay is made from, and the plainest view.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { printable } from '../../../support/text.js';
import { usePage } from '../page/hooks.js';
import { Seats } from './list.js';
import { VIEWER, type ViewerMessages } from './messages.js';
import type { Replay, Step } from './protocol.js';

/** What a game's own view of a replay is given. It lays out the `controls` and the `links` where they suit it. */
export interface ViewProps<Shown = Replay> {
  readonly replay: Shown;
  /** The step that is shown. */
  readonly at: number;
  readonly controls: VNode;
  readonly links: VNode;
}

export interface Line {
  readonly key: string;
  readonly kind: 'turn' | 'event' | 'reason' | 'alert';
  readonly text: string;
  readonly seat?: number;
}

const STEPS_TOLD = 40;

/** The view of a game that the page cannot draw. */
export function Narration({ replay, at, controls, links }: ViewProps): VNode {
  const { text } = usePage(VIEWER);
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => log.current?.scrollTo(0, log.current.scrollHeight), [at]);
  const story = storyAt(replay, at, text, ({ lines = [] }) => lines.map((line) => ({ kind: 'event', text: line })));
  return (
    <div class="narration">
      {links}
      <section class="card">{controls}</section>
      <div ref={log} class="card told" role="log" aria-label={text.narration}>
        {story.map(({ key, kind, text: line }) => (
          <p key={key} class={kind}>
            {line}
          </p>
        ))}
      </div>
      {at === replay.steps.length - 1 && (
        <section class="card result">
          <Forfeited replay={replay} />
          <Seats seats={replay.row.seats} />
        </section>
      )}
    </div>
  );
}

/** Who won a game in which a seat forfeited. The game knows nothing of forfeits, so it may name another. */
export function Forfeited({ replay }: { readonly replay: Pick<Replay, 'row' | 'names'> }): VNode | null {
  const { row, names } = replay;
  const { text } = usePage(VIEWER);
  if (row.seats.every(({ fault }) => fault === undefined)) return null;
  return (
    <>
      <h2>{text.wonByForfeit(names.filter((_, seat) => row.seats[seat].won))}</h2>
      <p>{text.afterForfeit}</p>
    </>
  );
}

/** The latest steps, each with its forfeits and its reason before what `tell` makes of it. */
export function storyAt<Event, Scene>(
  { steps, names, standIn }: Replay<Event, Scene>,
  at: number,
  text: ViewerMessages,
  tell: (step: Step<Event, Scene>) => Omit<Line, 'key'>[],
): Line[] {
  const first = Math.max(0, at - STEPS_TOLD);
  return steps.slice(first, at + 1).flatMap((step, offset) => {
    const { seat, reason, faults = [] } = step;
    const lines: Omit<Line, 'key'>[] = faults.map((fault) => ({
      kind: 'alert',
      text: text.forfeits(names[fault.seat], text.faultName(fault.kind), printable(fault.message), standIn),
    }));
    if (seat !== undefined && reason !== undefined) {
      lines.push({ kind: 'reason', text: `${names[seat]}: ${printable(reason)}` });
    }
    return [...lines, ...tell(step)].map((line, place) => ({ ...line, key: `${first + offset}.${place}` }));
  });
}
