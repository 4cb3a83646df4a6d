import type { VNode } from 'preact';
import { HOTEL } from '../../../../engine/nimonspoli/board.js';
import { usePage } from '../../../../ui/web/page/hooks.js';
import { PAGE_TEXT } from '../messages.js';
import { swatchOf, useScene } from './context.js';

/** Outlines on a grid of 24. */
const ICONS = {
  go: 'M21 12H4M10 5l-7 7 7 7',
  jail: 'M4 4h16v16H4zM9.3 4v16M14.7 4v16',
  parking: 'M4 4h16v16H4zM10 17V8h3a2.5 2.5 0 0 1 0 5h-3',
  goToJail: 'M12 4h9v16h-9M16.5 4v16M2 12h10M8 8l4 4-4 4',
  incomeTax: 'M19 5 5 19M7 4.5a2.5 2.5 0 1 0 .01 0M17 14.5a2.5 2.5 0 1 0 .01 0',
  luxuryTax: 'M7 4h10l4 5-9 11L3 9zM3 9h18M9 9l3 11 3-11',
  festival: 'm12 3 2.7 6 6.3.6-4.8 4.3 1.4 6.4-5.6-3.4-5.6 3.4 1.4-6.4L3 9.6 9.3 9z',
  chance: 'M7.5 8.5a4.5 4.5 0 1 1 7 3.7c-1.5 1-2.5 1.6-2.5 3.3M12 20v.1',
  chest: 'M3 11a6 6 0 0 1 6-6h6a6 6 0 0 1 6 6v8H3zM3 12h18M12 10.5v4',
  railroad: 'M8 3h8a3 3 0 0 1 3 3v11H5V6a3 3 0 0 1 3-3M5 10h14M9 13.5v.1M15 13.5v.1M8 17l-2 4M16 17l2 4',
  utility: 'M13 2 5 14h6l-1 8 9-13h-6z',
  lock: 'M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4',
  frozen: 'M12 2v20M3.3 7l17.4 10M3.3 17 20.7 7',
  house: 'M2 22V11l10-9 10 9v11z',
  hotel: 'M2 23V2h20v21zM8 8v.1M16 8v.1M8 13v.1M16 13v.1M12 18v5',
};

export function Icon({ name }: { readonly name: keyof typeof ICONS }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  );
}

const SHAPES = [
  'M12 1.5a10.5 10.5 0 1 0 .01 0z',
  'M5 2.5h14q2.5 0 2.5 2.5v14q0 2.5-2.5 2.5H5q-2.5 0-2.5-2.5V5q0-2.5 2.5-2.5z',
  'M12 0 24 12 12 24 0 12z',
  'M12 .5 23.5 9 19 22.5H5L.5 9z',
];

/** Each seat has its own shape and number as well as its colour. */
export function Token({ seat }: { readonly seat: number }): VNode {
  return (
    <svg class={`token seat-${seat}`} viewBox="-1 -1 26 26" aria-hidden="true">
      <path d={SHAPES[seat]} />
      <text x="12" y="17">
        {seat + 1}
      </text>
    </svg>
  );
}

export function Buildings({ level }: { readonly level: number }): VNode {
  if (level === HOTEL) return <Icon name="hotel" />;
  return (
    <>
      {Array.from({ length: level }, (_, house) => (
        <Icon key={house} name="house" />
      ))}
    </>
  );
}

/** A tile's colour and letter, or its icon. */
export function Swatch({ tile }: { readonly tile: number }): VNode {
  const { board } = useScene().words.setup;
  const { type } = board.tiles[tile];
  const swatch = swatchOf(board, tile);
  return (
    <span class="swatch" style={{ background: swatch?.paint }} aria-hidden="true">
      {type === 'street' ? swatch?.letter : <Icon name={type} />}
    </span>
  );
}

/** For each face, its pips' places on a grid of three by three. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

export function Dice(): VNode | null {
  const { text } = usePage(PAGE_TEXT);
  const { dice } = useScene().scene;
  if (dice === null) return null;
  return (
    <svg key={dice.join()} class="dice" viewBox="0 0 100 48" role="img" aria-label={text.diceShow(...dice)}>
      {dice.map((face, die) => (
        <g key={die} transform={`translate(${26 + 48 * die} 24) rotate(${die ? 7 : -6})`}>
          <rect x="-19" y="-19" width="38" height="38" rx="8" />
          {[...PIPS[face - 1]].map(Number).map((pip) => (
            <circle key={pip} cx={10 * (pip % 3) - 10} cy={10 * Math.floor(pip / 3) - 10} r="3.6" />
          ))}
        </g>
      ))}
    </svg>
  );
}
