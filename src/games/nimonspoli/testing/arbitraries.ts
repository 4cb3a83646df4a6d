import fc, { type Arbitrary } from 'fast-check';
import { Random } from '../../../agents/random.js';
import { NOBODY } from '../../../engine/game.js';
import type { Action } from '../../../engine/nimonspoli/actions.js';
import {
  ACTION_TYPES,
  type Board,
  HOTEL,
  MAX_AMOUNT,
  MAX_TILES,
  MIN_TILES,
  type Tile,
  type TileType,
} from '../../../engine/nimonspoli/board.js';
import { CARD_KINDS, type CardKind } from '../../../engine/nimonspoli/cards.js';
import { nimonspoli } from '../../../engine/nimonspoli/game.js';
import { SETTINGS, type Settings } from '../../../engine/nimonspoli/settings.js';
import { checkOptions } from '../../../support/options.js';
import { applyOrThrow, openMatch, SETUP_OPTIONS, type TestGame } from './test-game.js';

/** The parts of a game that are fixed. The rest is random, including any setting that is left out. */
interface FixedParts {
  readonly board?: Board;
  readonly settings?: Partial<Settings>;
  readonly players?: number;
}

type Printed = Omit<Tile, 'code' | 'name'>;

const LONGEST_GAME = 25;
const LONGEST_PLAY = 400;
const MOST_COLOURS = 20;
const MOST_COPIES = 4;

/** Mostly an everyday sum; sometimes nothing, and now and then up to the most that a board may hold. */
function amount(usual: number): Arbitrary<number> {
  return fc.oneof(
    { arbitrary: fc.nat(usual), weight: 36 },
    { arbitrary: fc.constant(0), weight: 3 },
    { arbitrary: fc.nat(MAX_AMOUNT), weight: 1 },
  );
}

function blank(type: TileType): Printed {
  return { type, colour: 'DEFAULT', price: 0, mortgage: 0, houseCost: 0, hotelCost: 0, rents: [] };
}

/** Prices stay small, since agents bid their way up to one in small steps. */
function printedTile(colours: number): Arbitrary<Printed> {
  const price = fc.nat(400);
  const street = fc.record({
    type: fc.constant('street' as const),
    colour: fc.integer({ min: 1, max: colours }).map((colour) => `COLOUR_${colour}`),
    price,
    mortgage: amount(300),
    houseCost: amount(150),
    hotelCost: amount(200),
    rents: fc.array(amount(400), { minLength: HOTEL + 1, maxLength: HOTEL + 1 }),
  });
  const service = fc
    .tuple(fc.constantFrom('railroad', 'utility'), fc.oneof(fc.constant(0), price), amount(150))
    .map(([type, price, mortgage]) => ({ ...blank(type), price, mortgage }));
  const repeatable = ACTION_TYPES.filter((type) => type !== 'go' && type !== 'jail');
  return fc.oneof(
    { arbitrary: fc.constantFrom(...repeatable).map(blank), weight: 3 },
    { arbitrary: service, weight: 2 },
    { arbitrary: street, weight: 5 },
  );
}

/** Boards of 20 to 60 tiles. A colour may be one street or many, and any kind of tile but GO and jail may be missing. */
export function arbitraryBoard(): Arbitrary<Board> {
  const table = (usual: number): Arbitrary<number[]> => fc.array(amount(usual), { minLength: 1, maxLength: 4 });
  const length = { minLength: MIN_TILES - 2, maxLength: MAX_TILES - 2, size: 'max' } as const;
  const loop = fc.integer({ min: 1, max: MOST_COLOURS }).chain((colours) => fc.array(printedTile(colours), length));
  return fc.tuple(loop, fc.nat(MAX_TILES), table(200), table(12)).map(([others, at, railroadRents, utilityFactors]) => {
    const printed = [blank('go'), ...others.toSpliced(at % (others.length + 1), 0, blank('jail'))];
    const tiles = printed.map((tile, index) => ({ code: `T${index}`, name: `Tile_${index}`, ...tile }));
    return { tiles, railroadRents, utilityFactors };
  });
}

/** Every setting and rule option. Games stay short, whether a limit or the cap ends them. */
export function arbitrarySettings(): Arbitrary<Settings> {
  const copies = CARD_KINDS.map((kind) => [`cards.${kind}`, fc.nat(MOST_COPIES)]);
  return fc.record({
    MAX_TURN: fc.integer({ min: -1, max: LONGEST_GAME }),
    SALDO_AWAL: amount(2500),
    GO_SALARY: amount(400),
    JAIL_FINE: amount(500),
    PPH_FLAT: amount(500),
    PPH_PERSENTASE: fc.nat(100),
    PBM_FLAT: amount(500),
    jailFreeCard: fc.boolean(),
    roundCap: fc.integer({ min: 1, max: LONGEST_GAME }),
    auctions: fc.boolean(),
    winBy: fc.constantFrom(...SETTINGS.winBy.choices),
    parkingPot: fc.boolean(),
    handLimit: fc.integer({ min: SETTINGS.handLimit.min, max: SETTINGS.handLimit.max }),
    ...(Object.fromEntries(copies) as Record<`cards.${CardKind}`, Arbitrary<number>>),
    birthday: amount(300),
    doctor: amount(900),
    election: amount(300),
  });
}

/** Games that have yet to begin. */
export function arbitraryGame(fixed: FixedParts = {}): Arbitrary<TestGame> {
  checkOptions('an arbitrary game', fixed, SETUP_OPTIONS);
  const { board, settings, players } = fixed;
  return fc.record({
    players: players === undefined ? fc.integer(nimonspoli.players) : fc.constant(players),
    settings: arbitrarySettings().map((random) => ({ ...random, ...settings })),
    board: board === undefined ? arbitraryBoard() : fc.constant(board),
    seed: fc.noShrink(fc.noBias(fc.nat())).map(String),
  });
}

/** Games some way into random legal play, and sometimes at its end. They shrink towards fewer actions. */
export function arbitraryPlay(fixed?: FixedParts): Arbitrary<Required<TestGame>> {
  // A share of the play, not a count of actions: many games are short, and a count would mostly fall past their end.
  return fc.tuple(fc.nat(100), arbitraryGame(fixed)).map(([percent, game]) => {
    const actions = randomActions(game);
    return { ...game, actions: actions.slice(0, (actions.length * percent) / 100) };
  });
}

function randomActions(game: TestGame): Action[] {
  const match = openMatch(game);
  const agent = new Random<Action>();
  const actions: Action[] = [];
  while (actions.length < LONGEST_PLAY && match.actor !== NOBODY) {
    const action = agent.decide(match.view(match.actor));
    applyOrThrow(match, action);
    actions.push(action);
  }
  return actions;
}
