import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { usePage } from '../../../../ui/web/page/hooks.js';
import { VIEWER } from '../../../../ui/web/viewer/messages.js';
import { useScene } from '../board/context.js';
import type { Scene } from '../protocol.js';

const [WIDTH, HEIGHT] = [560, 170];
const [LEFT, RIGHT, TOP, BOTTOM] = [62, WIDTH - 8, 10, HEIGHT - 10];
/** Each seat's line has its own pattern as well as its colour. */
const DASHES = ['none', '7 3', '2 3', '9 3 2 3'];

/** Each seat's cash, step by step, with a line at the step that is shown. */
export function CashChart({ scenes, at }: { readonly scenes: readonly Scene[]; readonly at: number }): VNode {
  const { text } = usePage(VIEWER);
  const { words } = useScene();
  const x = (step: number): number => LEFT + ((RIGHT - LEFT) * step) / Math.max(1, scenes.length - 1);

  const { top, paths } = useMemo(() => {
    const most = scenes.reduce((sum, { players }) => Math.max(sum, ...players.map(({ cash }) => cash)), 2);
    const unit = 2 * 10 ** Math.max(0, Math.floor(Math.log10(most)) - 1);
    const top = unit * Math.ceil(most / unit);
    const y = (cash: number): string => (BOTTOM - ((BOTTOM - TOP) * cash) / top).toFixed(1);
    const paths = scenes[0].players.map(({ cash: first }, seat) => {
      const changes = scenes.map(({ players }, step) => {
        const { cash } = players[seat];
        return step === 0 || cash === scenes[step - 1].players[seat].cash ? '' : `H${x(step).toFixed(1)}V${y(cash)}`;
      });
      return `M${LEFT} ${y(first)}${changes.join('')}H${RIGHT}`;
    });
    return { top, paths };
  }, [scenes]);

  return (
    <figure class="chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={text.cashChart}>
        {[0, 0.5, 1].map((share) => (
          <g key={share} transform={`translate(0 ${BOTTOM - (BOTTOM - TOP) * share})`}>
            <path class="rule" d={`M${LEFT} 0H${RIGHT}`} />
            <text x={LEFT - 6} y="4">
              {words.money(top * share)}
            </text>
          </g>
        ))}
        {paths.map((path, seat) => (
          <path key={seat} class={`line seat-${seat}`} d={path} stroke-dasharray={DASHES[seat]} />
        ))}
        <path class="now" d={`M${x(at)} 0V${HEIGHT}`} />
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
