import type { VNode } from 'preact';
import { Sheet } from '../../../../ui/web/page/controls.js';
import { deedRows, notesOn } from '../../messages/deed.js';
import { holdingOf, holdingsOf, swatchOf, useScene } from './context.js';
import { Swatch } from './pieces.js';

export function Deed({ tile }: { readonly tile: number }): VNode {
  const { words, scene } = useScene();
  const { board } = words.setup;
  return (
    <div class="deed">
      <h3 style={{ background: swatchOf(board, tile)?.paint }}>
        <small>{words.group(board.tiles[tile])}</small>
        {words.tile(tile)}
      </h3>
      <Sheet rows={deedRows(words, tile, holdingOf(scene, tile), words.page.statuses)} align="lr" />
    </div>
  );
}

/** A seat's properties, by colour or kind. */
export function Properties({ seat }: { readonly seat: number }): VNode {
  const { words, scene } = useScene();
  const { table } = words.text;
  const { tiles } = words.setup.board;
  const held = holdingsOf(scene, seat);
  if (held.length === 0) return <p>{table.noProperties(words.name(seat))}</p>;

  const groups = [...new Set(held.map(({ tile }) => words.group(tiles[tile])))];
  const rows = groups.flatMap((group) =>
    held
      .filter(({ tile }) => words.group(tiles[tile]) === group)
      .map((holding) => [
        <Swatch key="swatch" tile={holding.tile} />,
        <>
          {words.tile(holding.tile)}
          <small>{[group, notesOn(words, holding)].filter(Boolean).join(', ')}</small>
        </>,
        words.money(tiles[holding.tile].price),
        table.rent(words.money(holding.rent)),
      ]),
  );
  return (
    <>
      <Sheet rows={rows} align="lwrr" />
      <p>{table.worth(words.money(scene.worth[seat]))}</p>
    </>
  );
}
