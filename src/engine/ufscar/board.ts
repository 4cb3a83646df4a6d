import type { NumberParameter, Parameters, ValuesOf } from '../parameters.js';
import { TileSet } from '../tile-set.js';

export type TileType =
  | 'lot'
  | 'station'
  | 'utility'
  | 'start'
  | 'incomeTax'
  | 'wealthTax'
  | 'jail'
  | 'goToJail'
  | 'parking'
  | 'chest'
  | 'chance';

export const COLOURS = ['brown', 'lightBlue', 'pink', 'orange', 'red', 'yellow', 'green', 'blue'] as const;
export type Colour = (typeof COLOURS)[number];

/** What is printed on a tile. A number that does not apply is 0. Only a property has a name, and only a lot a colour. */
export interface Tile {
  readonly type: TileType;
  readonly name: string;
  readonly colour: Colour | undefined;
  readonly price: number;
  /** Of a house, and of a hotel. */
  readonly buildPrice: number;
  readonly bareRent: number;
  readonly houseRent: number;
}

function tile(type: TileType, name = '', colour?: Colour, figures = [0, 0, 0, 0]): Tile {
  const [price, buildPrice, bareRent, houseRent] = figures;
  return Object.freeze({ type, name, colour, price, buildPrice, bareRent, houseRent });
}

const lot = (name: string, colour: Colour, ...figures: number[]): Tile => tile('lot', name, colour, figures);
const station = (name: string): Tile => tile('station', name, undefined, [200, 0, 0, 0]);
const utility = (name: string): Tile => tile('utility', name, undefined, [150, 0, 0, 0]);

/** The names and figures are those of ryansakurai/monopoly (MIT). Everywhere else a tile is its index here. */
export const TILES: readonly Tile[] = [
  tile('start'),
  lot('Av. Sumaré', 'brown', 60, 50, 2, 10),
  tile('chest'),
  lot('Praça da Sé', 'brown', 60, 50, 4, 20),
  tile('incomeTax'),
  station('Maracanã'),
  lot('Rua 25 de Março', 'lightBlue', 100, 50, 6, 30),
  tile('chance'),
  lot('Av. São João', 'lightBlue', 100, 50, 6, 30),
  lot('Av. Paulista', 'lightBlue', 120, 50, 8, 40),
  tile('jail'),
  lot('Av. Vieira Souto', 'pink', 140, 100, 10, 50),
  utility('Companhia Elétrica'),
  lot('Niterói', 'pink', 140, 100, 10, 50),
  lot('Av. Atlântica', 'pink', 160, 100, 12, 60),
  station('Carioca'),
  lot('Av. Presidente Juscelino', 'orange', 180, 100, 14, 70),
  tile('chest'),
  lot('Av. Luís Carlos Berrini', 'orange', 180, 100, 14, 70),
  lot('Av. Brigadeiro', 'orange', 200, 100, 16, 80),
  tile('parking'),
  lot('Ipanema', 'red', 220, 150, 18, 90),
  tile('chance'),
  lot('Leblon', 'red', 220, 150, 18, 90),
  lot('Copacabana', 'red', 240, 150, 20, 100),
  station('Consolação'),
  lot('Av. Cidade Jardim', 'yellow', 260, 150, 22, 110),
  lot('Pacaembu', 'yellow', 260, 150, 22, 110),
  utility('Companhia de Água'),
  lot('Ibirapuera', 'yellow', 280, 150, 24, 120),
  tile('goToJail'),
  lot('Barra da Tijuca', 'green', 300, 200, 26, 130),
  lot('Jardim Botânico', 'green', 300, 200, 26, 130),
  tile('chest'),
  lot('Lagoa Rodrigo de Freitas', 'green', 320, 200, 28, 150),
  station('República'),
  tile('chance'),
  lot('Av. Morumbi', 'blue', 350, 200, 35, 175),
  tile('wealthTax'),
  lot('Rua Oscar Freire', 'blue', 400, 200, 50, 200),
];

export const START = 0;
export const JAIL = 10;

/** The rent for holding one station, two, and so on. */
export const STATION_RENTS = [25, 50, 100, 200];
/** What the dice are multiplied by for holding one utility, and both. */
export const UTILITY_FACTORS = [4, 10];

function where(test: (tile: Tile) => boolean): TileSet {
  return TileSet.of([...TILES.keys()].filter((index) => test(TILES[index])));
}

export const PROPERTIES = where(({ price }) => price > 0);

/** For each property, the lots of its colour, or all stations, or both utilities. */
export const GROUPS: readonly TileSet[] = TILES.map(({ type, colour, price }) =>
  where((other) => price > 0 && other.type === type && other.colour === colour),
);

export function isProperty(tile: unknown): tile is number {
  return Number.isInteger(tile) && TILES[tile as number]?.price > 0;
}

function whole(value: number, min: number, max: number, about: string): NumberParameter {
  return { default: value, min, max, integer: true, about };
}

const MILLION = 1_000_000;

export const SETTINGS = {
  startingCash: whole(1500, 0, MILLION, 'what each player starts with'),
  salary: whole(200, 0, MILLION, 'paid for passing or reaching Start'),
  bail: whole(50, 0, MILLION, 'the price of leaving jail'),
  wealthTax: whole(200, 0, MILLION, 'the wealth tax'),
  incomeTax: whole(200, 0, MILLION, 'the flat income tax'),
  incomeTaxPercent: whole(10, 0, 100, 'income tax as a percentage of fortune'),
  monopoliesToWin: whole(2, 1, 8, 'how many whole colours win the game'),
  roundCap: whole(1000, 1, MILLION, 'rounds after which an unattended game is stopped'),
} satisfies Parameters;

export type Settings = ValuesOf<typeof SETTINGS>;
