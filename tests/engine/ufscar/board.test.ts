import { describe, expect, it } from 'vitest';
import { Luck } from '../../../src/engine/luck.js';
import { TILES } from '../../../src/engine/ufscar/board.js';
import { CARDS, type Card, draw, redealt, shuffledDeck } from '../../../src/engine/ufscar/cards.js';
import { before, table } from './table.js';

const where = (test) => [...TILES.keys()].filter((tile) => test(TILES[tile]));

describe('the board', () => {
  it.each([
    ['brown', 50, [1, 'Av. Sumaré', 60, 2, 10], [3, 'Praça da Sé', 60, 4, 20]],
    [
      'lightBlue',
      50,
      [6, 'Rua 25 de Março', 100, 6, 30],
      [8, 'Av. São João', 100, 6, 30],
      [9, 'Av. Paulista', 120, 8, 40],
    ],
    [
      'pink',
      100,
      [11, 'Av. Vieira Souto', 140, 10, 50],
      [13, 'Niterói', 140, 10, 50],
      [14, 'Av. Atlântica', 160, 12, 60],
    ],
    [
      'orange',
      100,
      [16, 'Av. Presidente Juscelino', 180, 14, 70],
      [18, 'Av. Luís Carlos Berrini', 180, 14, 70],
      [19, 'Av. Brigadeiro', 200, 16, 80],
    ],
    ['red', 150, [21, 'Ipanema', 220, 18, 90], [23, 'Leblon', 220, 18, 90], [24, 'Copacabana', 240, 20, 100]],
    [
      'yellow',
      150,
      [26, 'Av. Cidade Jardim', 260, 22, 110],
      [27, 'Pacaembu', 260, 22, 110],
      [29, 'Ibirapuera', 280, 24, 120],
    ],
    [
      'green',
      200,
      [31, 'Barra da Tijuca', 300, 26, 130],
      [32, 'Jardim Botânico', 300, 26, 130],
      [34, 'Lagoa Rodrigo de Freitas', 320, 28, 150],
    ],
    ['blue', 200, [37, 'Av. Morumbi', 350, 35, 175], [39, 'Rua Oscar Freire', 400, 50, 200]],
  ])('has the %s lots, built on for $%i', (colour, buildPrice, ...lots) => {
    expect(where((tile) => tile.colour === colour)).toEqual(lots.map(([tile]) => tile));
    for (const [tile, name, price, bareRent, houseRent] of lots) {
      expect(TILES[tile]).toEqual({ type: 'lot', name, colour, price, buildPrice, bareRent, houseRent });
    }
  });

  it('has the stations and utilities', () => {
    const list = (type) =>
      where((tile) => tile.type === type).map((at) => `${at} ${TILES[at].name} ${TILES[at].price}`);
    expect(list('station')).toEqual(['5 Maracanã 200', '15 Carioca 200', '25 Consolação 200', '35 República 200']);
    expect(list('utility')).toEqual(['12 Companhia Elétrica 150', '28 Companhia de Água 150']);
  });

  it('has the other tiles, to make forty', () => {
    const others = {
      start: [0],
      incomeTax: [4],
      jail: [10],
      parking: [20],
      goToJail: [30],
      wealthTax: [38],
      chest: [2, 17, 33],
      chance: [7, 22, 36],
    };
    for (const [type, tiles] of Object.entries(others)) expect(where((tile) => tile.type === type)).toEqual(tiles);
    expect(TILES).toHaveLength(40);
  });
});

describe('the decks', () => {
  const shuffled = (seed: string) => shuffledDeck('chest', Luck.ofBlock(seed).cards);

  it('hold their sixteen cards each', () => {
    const text = (cards: readonly Card[]) =>
      cards.map(({ kind, value }) => (kind === 'cash' ? value : `${kind}:${value}`)).join(' ');
    expect(text(CARDS.chest)).toBe(
      'goTo:6 goTo:13 goTo:23 goTo:39 step:2 step:-4 nearestUtility:0 jail:0 200 100 100 25 10 -45 -75 -100',
    );
    expect(text(CARDS.chance)).toBe(
      'goTo:0 goTo:3 goTo:16 goTo:32 step:5 step:-3 nearestStation:0 jail:0 200 150 100 75 50 -40 -50 -50',
    );
  });

  it('are shuffled once, and then cycled', () => {
    const deck = shuffled('a');
    const round = () => Array.from({ length: 16 }, () => draw(deck));
    const first = round();
    expect(new Set(first)).toEqual(new Set(CARDS.chest));
    expect(first).not.toEqual(shuffled('b').order);
    expect([round(), round()]).toEqual([first, first]);
  });

  it('are drawn from by their own tiles', () => {
    const drawn = (tile: number) => {
      const { view } = table([{ tile: before(tile) }, {}]).roll(1, 2);
      return [view.seen('chest').length, view.seen('chance').length];
    };
    expect([drawn(17), drawn(22)]).toEqual([
      [1, 0],
      [0, 1],
    ]);
  });

  it('are redealt for a fork with what has been seen in place, and no trace of the rest', () => {
    const { order } = shuffled('a');
    const other = [...order.slice(0, 5), ...order.slice(5).reverse()];
    const [one, two] = [order, other].map((cards) =>
      redealt('chest', { order: cards, drawn: 5 }, Luck.ofBlock('f').cards),
    );
    expect(one).toEqual(two);
    expect(one.order.slice(0, 5)).toEqual(order.slice(0, 5));
    expect(new Set(one.order)).toEqual(new Set(order));
    expect(redealt('chest', { order, drawn: 20 }, Luck.ofBlock('f').cards)).toEqual({ order, drawn: 20 });
  });

  it("are hidden from a seat's forks", () => {
    const firstCard = (order: (cards: readonly Card[]) => Card[]) => (luck: number) => {
      const game = table();
      game.state.chest = { order: order(CARDS.chest), drawn: 0 };
      game.state.chance = { order: order(CARDS.chance), drawn: 0 };
      const fork = game.view.fork(luck);
      for (let step = 0; step < 60; step++) fork.apply(fork.candidates()[0]);
      return fork.view(0).toJSON().seen;
    };
    const lucks = [1, 2, 3, 4];
    const seen = lucks.map(firstCard((cards) => [...cards]));
    expect(seen.flatMap(({ chest, chance }) => [...chest, ...chance]).length).toBeGreaterThan(4);
    expect(lucks.map(firstCard((cards) => cards.toReversed()))).toEqual(seen);
  });
});

describe('a card', () => {
  it.each([
    ['goTo', 39, 17, 39, 0],
    ['goTo', 6, 17, 6, 200],
    ['goTo', 0, 7, 0, 200],
    ['step', 2, 17, 19, 0],
    ['step', 5, 36, 1, 200],
    ['step', -4, 17, 13, 0],
    ['nearestStation', 0, 7, 15, 0],
    ['nearestStation', 0, 36, 5, 200],
    ['nearestUtility', 0, 17, 28, 0],
    ['nearestUtility', 0, 33, 12, 200],
    ['jail', 0, 36, 10, 0],
    ['cash', 75, 7, 7, 75],
    ['cash', -45, 7, 7, -45],
  ])('%s %i, drawn on %i, leaves the player on %i with %i more', (kind, value, from, to, gain) => {
    const { view } = table([{ tile: before(from) }, {}], { card: { kind, value } as Card }).roll(1, 2);
    expect([view.position, view.cash - 1500, view.jailed]).toEqual([to, gain, kind === 'jail']);
  });

  it('that goes back over Start pays no salary, and the new tile takes effect', () => {
    const { view } = table([{}, {}], { card: { kind: 'step', value: -4 } }).roll(1, 1);
    expect([view.position, view.cash]).toEqual([38, 1300]);
  });

  it('that leads to a utility pays by the roll that led to the card', () => {
    const game = table([{ tile: 10 }, { holds: [28] }], { card: { kind: 'nearestUtility', value: 0 } }).roll(3, 4);
    expect(game.cash).toEqual([1472, 1528]);
  });

  it('can bankrupt a player', () => {
    const game = table([{ cash: 44 }, {}], { card: { kind: 'cash', value: -45 } }).roll(3, 4);
    expect(game.match.outcome().end).toBe('last');
  });
});
