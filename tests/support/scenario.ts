import { expect } from 'vitest';
import { Luck } from '../../src/engine/luck.js';
import type { Action } from '../../src/engine/nimonspoli/actions.js';
import type { Board, Tile } from '../../src/engine/nimonspoli/board.js';
import { type Card, type CardKind, deckOf } from '../../src/engine/nimonspoli/cards.js';
import type { ChanceCard, ChestCard, Event } from '../../src/engine/nimonspoli/events.js';
import { resumeMatch } from '../../src/engine/nimonspoli/game.js';
import { CHANCE_CARDS, CHEST_CARDS } from '../../src/engine/nimonspoli/landing.js';
import { stateOf } from '../../src/engine/nimonspoli/match.js';
import { type Holding, positionOf } from '../../src/engine/nimonspoli/position.js';
import { Rules } from '../../src/engine/nimonspoli/rules.js';
import { SETTINGS, type Settings } from '../../src/engine/nimonspoli/settings.js';
import { defaultsOf } from '../../src/engine/parameters.js';
import { Stream } from '../../src/engine/stream.js';
import { readBoard } from '../../src/games/nimonspoli/files/board-folder.js';
import { checkInvariants } from '../../src/games/nimonspoli/testing/invariants.js';
import type { Match, View } from '../../src/index.js';

export const DEFAULT_BOARD: Board = readBoard().board;

/** A tile's number, or its code. A code that repeats means the last such tile. */
type Place = string | number;

export interface Seat {
  cash?: number;
  at?: Place;
  /** For each code: a level, `'mortgaged'`, or any parts of a holding. */
  owns?: Record<string, number | 'mortgaged' | Partial<Holding>>;
  hand?: (CardKind | Card)[];
  /** Puts the seat in jail too. */
  jailTurn?: number;
  jailCards?: number;
  out?: number;
}

export interface Options {
  board?: Board;
  settings?: Partial<Settings>;
  attended?: boolean;
  pot?: number;
  round?: number;
  current?: number;
  /** The next card first. Cards that are neither here nor in a hand are discards. By default they are all here. */
  deck?: CardKind[];
  /** The chance and chest cards to come, ahead of the random ones. */
  draws?: (ChanceCard | ChestCard)[];
  seed?: number;
}

class ScriptedStream extends Stream {
  script: number[] = [];

  override below(limit: number): number {
    return this.script.shift() ?? super.below(limit);
  }
}

class ScriptedLuck extends Luck {
  readonly #cards = new ScriptedStream(this.key);

  constructor(key: number, draws: string[]) {
    super(key);
    const placeInDeck = (card) => Math.max(CHANCE_CARDS.indexOf(card), CHEST_CARDS.indexOf(card));
    this.#cards.script = draws.map(placeInDeck);
  }

  override get cards(): Stream {
    return this.#cards;
  }
}

/** A match from a made-up position, driven in the words of the rules. The invariants are checked at each step. */
export class Scenario {
  readonly match: Match<Action, View>;
  readonly luck: Luck;
  readonly #board: Board;
  readonly #events: Event[] = [];

  constructor(seats: Seat[], options: Options = {}) {
    const { board = DEFAULT_BOARD, settings, attended, round = 1, current = 0, draws = [], seed = 1 } = options;
    this.#board = board;
    const players = seats.map(({ out = 0, cash = out ? 0 : 1000, jailTurn = 0, jailCards = 0, at, hand = [] }) => {
      const cards = hand.map((card) => (typeof card === 'string' ? { kind: card, value: 0 } : card));
      return { cash, tile: this.tile(at ?? (jailTurn ? 'PEN' : 0)), jailTurn, jailCards, out, hand: cards };
    });
    const holdings = seats.flatMap(({ owns = {} }, owner) =>
      Object.entries(owns).map(([code, how]) => {
        const parts = how === 'mortgaged' ? { mortgaged: true } : typeof how === 'number' ? { level: how } : how;
        return { tile: this.tile(code), owner, mortgaged: false, level: 0, multiplier: 1, festivalTurns: 0, ...parts };
      }),
    );
    const rules = new Rules({ board, settings: { ...defaultsOf(SETTINGS), ...settings }, attended });
    const rest = deckOf(rules.settings);
    const placed = [...players.flatMap(({ hand }) => hand.map(({ kind }) => kind)), ...(options.deck ?? [])];
    for (const kind of placed) rest.splice(rest.indexOf(kind), 1);
    const piles = options.deck ? { deck: options.deck, discards: rest } : { deck: rest, discards: [] };

    const position = { round, current, players, holdings, pot: options.pot, ...piles };
    this.luck = draws.length > 0 ? new ScriptedLuck(seed, draws) : new Luck(seed);
    this.match = resumeMatch(rules, position, this.luck, (event) => this.#events.push(event));
    checkInvariants(this.match);
  }

  /** Takes an action for whoever is asked: `act('end')`, `act('build', 'GRT')`, `act('useCard', 0, 'JKT')`. */
  act(type: Action['type'], subject?: Place, target?: Place): this {
    expect(this.match.apply(this.action(type, subject, target)), `${type} is allowed`).toBeUndefined();
    checkInvariants(this.match);
    return this;
  }

  /** Why the action would be refused. The match stays as it is. */
  refusal(type: Action['type'], subject?: Place, target?: Place): string | undefined {
    return this.match.copy().apply(this.action(type, subject, target));
  }

  action(type: Action['type'], subject?: Place, target?: Place): Action {
    if (subject === undefined) return { type } as Action;
    if (type === 'bid') return { type, amount: subject as number };
    if (type !== 'useCard' && type !== 'discard') return { type, tile: this.tile(subject) } as Action;
    return { type, card: subject as number, target: target === undefined ? undefined : this.tile(target) };
  }

  /** Discards first, if that is due. */
  roll(first: number, second: number): this {
    if (this.view().question === 'discard') this.act('discard', 0);
    this.luck.setDice(first, second);
    return this.act('roll');
  }

  /** A whole turn of three steps, for a seat that has nothing to decide there. */
  idle(): this {
    return this.roll(1, 2).act('end');
  }

  tile(place: Place): number {
    const tile = typeof place === 'number' ? place : this.#board.tiles.findLastIndex(({ code }) => code === place);
    if (typeof place === 'string' && tile < 0) throw new Error(`the board has no ${place}`);
    return tile;
  }

  view(seat = 0): View {
    return this.match.view(seat);
  }

  /** Who is asked what. */
  get asked(): [number, string | undefined] {
    return [this.match.actor, this.view().question];
  }

  get cash(): number[] {
    return this.#players.map(({ cash }) => cash);
  }

  /** The code of each seat's tile. */
  get places(): string[] {
    return this.#players.map(({ tile }) => this.#board.tiles[tile].code);
  }

  /** What is known of a property, or `undefined` if it is the Bank's. */
  holding(place: Place): (Holding & { rent: number }) | undefined {
    const { holdings } = this.view().toJSON();
    return holdings.find(({ tile }) => tile === this.tile(place));
  }

  levels(...places: Place[]): number[] {
    return places.map((place) => this.view().levelOf(this.tile(place)));
  }

  events<Type extends Event['type']>(type: Type): (Event & { type: Type })[] {
    return this.#events.filter((event): event is Event & { type: Type } => event.type === type);
  }

  get #players() {
    return this.view().toJSON().players;
  }
}

/** Seat 0 has just rolled a 1 and a 2, and stopped on the tile. */
export function stopOn(place: Place, [first, ...others]: Seat[] = [{}, {}], options: Options = {}): Scenario {
  const { tiles } = options.board ?? DEFAULT_BOARD;
  const tile = typeof place === 'number' ? place : tiles.findLastIndex(({ code }) => code === place);
  return new Scenario([{ ...first, at: (tile - 3 + tiles.length) % tiles.length }, ...others], options).roll(1, 2);
}

/** GO, a jail on the last tile, the given tiles at their numbers, and `filler` everywhere else. */
export function boardOf(given: Record<number, Partial<Tile>> = {}, size = 40, filler: Partial<Tile> = {}): Board {
  const fixed = { 0: { code: 'GO', type: 'go' }, [size - 1]: { code: 'PEN', type: 'jail' } };
  const blank = { name: 'Tile', type: 'parking', colour: 'DEFAULT', rents: [] };
  const free = { price: 0, mortgage: 0, houseCost: 0, hotelCost: 0 };
  const tiles = Array.from({ length: size }, (_, at) => {
    return { code: `T${at}`, ...blank, ...free, ...(fixed[at] ?? given[at] ?? filler) };
  });
  return { ...DEFAULT_BOARD, tiles };
}

export function street(parts: Partial<Tile> = {}): Partial<Tile> {
  const costs = { price: 100, mortgage: 50, houseCost: 10, hotelCost: 30 };
  return { type: 'street', colour: 'RED', ...costs, rents: [10, 20, 30, 40, 50, 60], ...parts };
}

/** All of a match as plain data, its hidden cards too. */
export function everythingIn(match: Match<Action, View>) {
  const position = positionOf(stateOf(match));
  return { ...position, snapshot: match.view(0).toJSON(), candidates: match.candidates() };
}
