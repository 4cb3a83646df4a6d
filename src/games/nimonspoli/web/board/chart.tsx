import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { usePage } from '../../../../ui/web/page/hooks.js';
import { VIEWER } from '../../../../ui/web/viewer/messages.js';
import type { Scene } from '../protocol.js';
import { useScene } from './context.js';

const WIDTH = 560;
const [LEFT, RIGHT, TOP, BOTTOM] = [62, WIDTH - 8, 10, 160];
/** Each seat's line has its own pattern as well as its colour. */
const DASHES = ['none', '7 3', '2 3', '9 3 2 3'];
const MOST_TICKS = 8;

interface Props {
  readonly label: string;
  /** At each point, a value for each seat. */
  readonly points: readonly (readonly number[])[];
  /** The axis runs from 0 to this. */
  readonly top: number;
  readonly format: (value: number) => string;
  /** A value holds until the next point, and then jumps. */
  readonly stepped?: boolean;
  /** What each point is called. The last is always shown, and others as there is room. */
  readonly ticks?: readonly string[];
  /** A point to mark with a line. */
  readonly at?: number;
}

/** A line for each seat. */
export function SeatChart({ label, points, top, format, stepped, ticks, at }: Props): VNode {
  const { words } = useScene();
  const last = points.length - 1;
  const x = (point: number): string => (LEFT + ((RIGHT - LEFT) * point) / Math.max(1, last)).toFixed(1);
  const y = (value: number): string => (BOTTOM - ((BOTTOM - TOP) * value) / top).toFixed(1);
  const height = BOTTOM + (ticks ? 28 : 10);
  const every = Math.ceil(last / MOST_TICKS);

  function pathOf(first: number, seat: number): string {
    const moves = points.slice(1).map(({ [seat]: value }, before) => {
      if (!stepped) return `L${x(before + 1)} ${y(value)}`;
      return value === points[before][seat] ? '' : `H${x(before + 1)}V${y(value)}`;
    });
    return `M${LEFT} ${y(first)}${moves.join('')}H${RIGHT}`;
  }

  const paths = useMemo(() => points[0].map(pathOf), [points, top]);
  return (
    <figure class="chart">
      <svg viewBox={`0 0 ${WIDTH} ${height}`} role="img" aria-label={label}>
        {[0, top / 2, top].map((value) => (
          <g key={value} transform={`translate(0 ${y(value)})`}>
            <path class="rule" d={`M${LEFT} 0H${RIGHT}`} />
            <text x={LEFT - 6} y="4">
              {format(value)}
            </text>
          </g>
        ))}
        {ticks?.map(
          (tick, point) =>
            (point === last || (point % every === 0 && point + every <= last)) && (
              <text key={point} x={x(point)} dx="5" y={height - 4}>
                {tick}
              </text>
            ),
        )}
        {paths.map((path, seat) => (
          <path key={seat} class={`line seat-${seat}`} d={path} stroke-dasharray={DASHES[seat]} />
        ))}
        {at !== undefined && <path class="now" d={`M${x(at)} 0V${height}`} />}
      </svg>
      <figcaption>
        {paths.map((_, seat) => (
          <span key={seat}>
            <svg viewBox="0 0 28 6" aria-hidden="true">
              <path class={`line seat-${seat}`} d="M0 3H28" stroke-dasharray={DASHES[seat]} />
            </svg>
            {words.name(seat)}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

/** Each seat's cash, step by step, with a line at the step that is shown. */
export function CashChart({ scenes, at }: { readonly scenes: readonly Scene[]; readonly at: number }): VNode {
  const { text } = usePage(VIEWER);
  const { words } = useScene();
  const cash = useMemo(() => {
    const points = scenes.map(({ players }) => players.map((player) => player.cash));
    const most = points.reduce((highest, point) => Math.max(highest, ...point), 2);
    const unit = 2 * 10 ** Math.max(0, Math.floor(Math.log10(most)) - 1);
    return { points, top: unit * Math.ceil(most / unit) };
  }, [scenes]);
  return <SeatChart label={text.cashChart} {...cash} format={(amount) => words.money(amount)} stepped at={at} />;
}
