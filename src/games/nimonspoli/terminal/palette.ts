import type { Tile } from '../../../engine/nimonspoli/board.js';
import { band, HUES, type Paint } from '../../../ui/terminal/colour.js';
import { knownColour } from '../messages/terms.js';
import type { Wording } from '../messages/wording.js';

/** How a colour is shown. The tag identifies it on a screen without colours. */
export interface Swatch {
  readonly name: string;
  readonly tag: string;
  readonly paint: Paint;
}

/** The swatches of a board's streets, by their colour word, in board order. */
export function paletteOf(words: Wording): Map<string, Swatch> {
  const streets = words.setup.board.tiles.filter((tile) => tile.type === 'street');
  const taken = streets.map((street) => knownColour(street.colour));
  const spare = HUES.filter((hue) => hue !== 'grey' && !taken.some((known) => known === hue));
  const palette = new Map<string, Swatch>();
  let unknown = 0;
  for (const street of streets) {
    if (palette.has(street.colour)) continue;
    const known = knownColour(street.colour);
    const letters = street.colour
      .toUpperCase()
      .replace(/[^A-Z]/g, '')
      .padEnd(2, 'X')
      .slice(0, 2);
    const wanted = known ? words.text.terms.colours[known][1] : letters;
    const clashes = [...palette.values()].some(({ tag }) => tag === wanted);
    palette.set(street.colour, {
      name: words.group(street),
      tag: clashes ? String(palette.size + 1).padStart(2, '0') : wanted,
      paint: band(known ?? spare[unknown++ % spare.length]),
    });
  }
  return palette;
}

/** A property's colour, or grey for a railroad or a utility. */
export function paintOf(words: Wording, tile: Tile): Paint {
  return (tile.type === 'street' && paletteOf(words).get(tile.colour)?.paint) || band('grey');
}
