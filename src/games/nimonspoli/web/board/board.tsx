import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ringPlace, ringShape } from '../../../../ui/ring.js';
import { Dialog, Scroller } from '../../../../ui/web/page/controls.js';
import { usePage, useWindow } from '../../../../ui/web/page/hooks.js';
import { PAGE_TEXT } from '../messages.js';
import { useScene } from './context.js';
import { Deed } from './deed.js';
import { Dice } from './pieces.js';
import { TileBox } from './tile.js';

/** As in the style sheet. */
const NARROW = '(max-width: 700px)';
/** On a narrow screen the ring grows taller, so that no tile gets too small to touch. */
const NARROW_ACROSS = 7;
const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

/** The ring, from the bottom right and clockwise, with `children` in its middle. */
export function Board({ children }: { readonly children: ComponentChildren }): VNode {
  const { text } = usePage(PAGE_TEXT);
  const { words, scene } = useScene();
  const { tiles } = words.setup.board;
  const [entry, setEntry] = useState(0);
  const [opened, setOpened] = useState<number>();
  const ref = useRef<HTMLElement>(null);
  useGlidingTokens(ref);

  const narrow = useWindow('resize', () => matchMedia(NARROW).matches);
  const shape = ringShape(tiles.length, narrow ? NARROW_ACROSS : Infinity);
  const { across, down } = shape;

  const explanation = opened === undefined ? undefined : words.explain(tiles[opened]);

  function walk(event: KeyboardEvent): void {
    const boxes = [...(ref.current?.querySelectorAll<HTMLElement>('.tile') ?? [])];
    const from = boxes.indexOf(event.target as HTMLElement);
    if (from === -1 || !(event.key in ARROWS)) return;
    // Along the bottom and up the left, the ring runs against the arrows.
    const { side } = ringPlace(from, shape);
    const to =
      (from + (side === 'bottom' || side === 'left' ? -1 : 1) * ARROWS[event.key] + tiles.length) % tiles.length;
    event.preventDefault();
    setEntry(to);
    boxes[to].focus();
  }

  return (
    <section
      ref={ref}
      class="board"
      style={{ '--across': across - 2, '--down': down - 2, '--depth': `${0.6 + across / 11}fr` }}
      aria-label={text.board}
      onKeyDown={walk}
    >
      <div class="middle">
        <Scroller subject={`${scene.actor} ${scene.question}`}>
          <div class="stage">
            <p class="logo" aria-hidden="true">
              Nimonspoli
            </p>
            <p class="round">
              {words.round(scene.round)}
              {words.setup.settings.parkingPot && <b>{text.pot(words.money(scene.pot))}</b>}
            </p>
            <Dice />
            {children}
          </div>
        </Scroller>
      </div>
      {tiles.map((_, tile) => (
        <TileBox
          key={tile}
          tile={tile}
          place={ringPlace(tile, shape)}
          entry={tile === entry}
          onOpen={() => setOpened(tile)}
        />
      ))}
      {opened !== undefined && (
        <Dialog
          title={explanation ? words.tile(opened) : words.text.table.deed.title}
          onClose={() => setOpened(undefined)}
        >
          {explanation ? <p>{explanation}</p> : <Deed tile={opened} />}
        </Dialog>
      )}
    </section>
  );
}

/** A token that has been drawn on another tile glides there from where it was. */
function useGlidingTokens(board: RefObject<HTMLElement>): void {
  const { players } = useScene().scene;
  const places = useRef<{ x: number; y: number; tile: number }[]>([]);
  useLayoutEffect(() => {
    const origin = board.current?.getBoundingClientRect();
    if (!origin || matchMedia('(prefers-reduced-motion)').matches) return;
    for (const token of board.current?.querySelectorAll<HTMLElement>('[data-seat]') ?? []) {
      const seat = Number(token.dataset.seat);
      const from = places.current[seat];
      if (from?.tile === players[seat].tile) continue;
      const { left, top } = token.getBoundingClientRect();
      const to = { x: left - origin.left, y: top - origin.top, tile: players[seat].tile };
      places.current[seat] = to;
      if (from)
        token.animate(
          { translate: [`${from.x - to.x}px ${from.y - to.y}px`, '0 0'] },
          { duration: 350, easing: 'ease-out' },
        );
    }
  }, [players]);
}
