import {
  ACTION_TYPES,
  type Board,
  GO,
  HOTEL,
  isProperty,
  MAX_AMOUNT,
  MAX_TILES,
  MIN_TILES,
  PROPERTY_TYPES,
  type Tile,
  type TileType,
} from '../../../../engine/nimonspoli/board.js';
import type { Json } from '../../../../support/json.js';
import { isPrintable, sameWord } from '../../../../support/text.js';

/** Holds a board that comes as JSON to what a folder's must be. */
export function boardFromJson(json: Json): Board {
  const list = json.get('tiles');
  const tiles = list.list(MIN_TILES, MAX_TILES).map(tileFromJson);
  const count = (type: TileType): number => tiles.filter((tile) => tile.type === type).length;
  const shareCode = (a: Tile, b: Tile): boolean => a !== b && sameWord(a.code, b.code);
  list.must(tiles[GO].type === 'go' && count('go') === 1, 'start with the only GO');
  list.must(count('jail') === 1, 'have exactly one jail');
  list.must(
    !tiles.filter(isProperty).some((property) => tiles.some((tile) => shareCode(tile, property))),
    'give each property a code of its own',
  );
  const table = (key: string, type: TileType): number[] =>
    json
      .get(key)
      .list(Math.min(count(type), 1), MAX_AMOUNT)
      .map(amount);
  return {
    tiles,
    railroadRents: table('railroadRents', 'railroad'),
    utilityFactors: table('utilityFactors', 'utility'),
  };
}

function tileFromJson(json: Json): Tile {
  const [code, name, colour] = ['code', 'name', 'colour'].map((key) => {
    const text = json.get(key).text();
    json.get(key).must(isPrintable(text), 'hold no control character');
    return text;
  });
  json.get('code').must(/^[^\s#]\S*$/.test(code), 'be one word that does not start with #');
  const type = json.get('type').oneOf([...PROPERTY_TYPES, ...ACTION_TYPES]);
  const rents = type === 'street' ? HOTEL + 1 : 0;
  return {
    code,
    name,
    type,
    colour,
    price: amount(json.get('price')),
    mortgage: amount(json.get('mortgage')),
    houseCost: amount(json.get('houseCost')),
    hotelCost: amount(json.get('hotelCost')),
    rents: json.get('rents').list(rents, rents).map(amount),
  };
}

function amount(json: Json): number {
  return json.whole(0, MAX_AMOUNT);
}
