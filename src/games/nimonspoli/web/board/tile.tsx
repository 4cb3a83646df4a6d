import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { RingPlace } from '../../../../ui/ring.js';
import { classes } from '../../../../ui/web/page/controls.js';
import { usePage } from '../../../../ui/web/page/hooks.js';
import { notesOn } from '../../messages/deed.js';
import { PAGE_TEXT } from '../messages.js';
import { holdingOf, swatchOf, useScene } from './context.js';
import { Buildings, Icon, Token } from './pieces.js';

interface Props {
  readonly tile: number;
  readonly place: RingPlace;
  /** The one tile that Tab stops at. */
  readonly entry: boolean;
  readonly onOpen: () => void;
}

export function TileBox({ tile, place, entry, onOpen }: Props): VNode {
  const { text } = usePage(PAGE_TEXT);
  const { words, scene } = useScene();
  const { board } = words.setup;
  const { type, code, name, price } = board.tiles[tile];
  const holding = holdingOf(scene, tile);
  const frozen = holding?.frozenBy !== undefined;
  const pot = type === 'parking' && words.setup.settings.parkingPot && words.money(scene.pot);
  const swatch = swatchOf(board, tile);
  const here = [...scene.players.entries()].filter(([, player]) => player.tile === tile && !player.bankrupt);
  const who = here.map(([seat, { jailTurn }]) => {
    const status = jailTurn > 0 ? words.text.table.inJail(jailTurn) : words.text.table.visiting;
    return words.name(seat) + (type === 'jail' ? ` (${status})` : '');
  });
  const label = [
    words.tile(tile),
    swatch && words.group(board.tiles[tile]),
    holding && text.owner(words.name(holding.owner)),
    holding && notesOn(words, holding),
    pot && text.pot(pot),
    here.length > 0 && text.standing(words.list(who)),
  ]
    .filter(Boolean)
    .join(', ');
  const title = name === code ? name : titleCase(words.tileName(board.tiles[tile]));
  const word = useMemo(() => widestWord(title), [title]);
  const lot = (scene.offer ?? scene.auction)?.tile === tile;

  return (
    <button
      type="button"
      class={`tile ${place.side} ${type} ${classes({ lot, mortgaged: holding?.mortgaged, frozen })}`}
      style={{ gridRow: place.row + 1, gridColumn: place.column + 1, '--word': word }}
      tabIndex={entry ? 0 : -1}
      aria-label={label}
      title={label}
      onClick={onOpen}
    >
      {swatch && (
        <span class="band" style={{ background: swatch.paint }}>
          <i>{swatch.letter}</i>
          <Buildings level={holding?.level ?? 0} />
        </span>
      )}
      <span class="face">
        <span class="heading">
          {type !== 'street' && <Icon name={type} />}
          <span class="name">{title}</span>
          <span class="code">{code}</span>
        </span>
        {holding && holding.festivalTurns > 0 && (
          <span class="festive">
            <Icon name="festival" />×{holding.multiplier}
          </span>
        )}
        {holding ? (
          <span class={`strip seat-${holding.owner}`}>
            <b>P{holding.owner + 1}</b>
            {holding.mortgaged && <Icon name="lock" />}
            {frozen && <Icon name="frozen" />}
            {!holding.mortgaged && !frozen && <span class="rent">{words.money(holding.rent)}</span>}
          </span>
        ) : (
          type === 'street' && <span class="price">{words.money(price)}</span>
        )}
        {pot && <span class="price">{pot}</span>}
        <span class="tokens">
          {here.map(([seat, { jailTurn }]) => (
            <span
              key={seat}
              data-seat={seat}
              class={classes({ jailed: jailTurn > 0, current: seat === scene.current })}
            >
              <Token seat={seat} />
            </span>
          ))}
        </span>
      </span>
    </button>
  );
}

/** Capitals take too much room on a tile. */
function titleCase(name: string): string {
  return name === name.toUpperCase() ? name.replace(/(?<=\p{L})\p{L}/gu, (letter) => letter.toLowerCase()) : name;
}

const ruler = document.createElement('canvas').getContext('2d');

/** In ems, so that the style sheet can choose a size at which it fits. */
function widestWord(title: string): number {
  if (ruler === null) return title.length;
  ruler.font = `600 100px ${getComputedStyle(document.body).fontFamily}`;
  return Math.max(...title.split(' ').map((word) => ruler.measureText(word).width / 100));
}
