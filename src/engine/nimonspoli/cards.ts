import type { Stream } from '../stream.js';
import { TileSet } from '../tile-set.js';
import type { Refusal } from './actions.js';
import { freeze, isTile, setLevel } from './estate.js';
import { jump, moveForward, place, resolveTile } from './landing.js';
import type { Player, State } from './state.js';

/** A skill card in a hand. Its value is a move's tiles or a discount's percentage, and otherwise 0. */
export interface Card {
  readonly kind: CardKind;
  readonly value: number;
}

/** What a card is aimed at. */
export type TargetKind = 'none' | 'tile' | 'seat';

interface Parts {
  /** In the default deck. The setting `cards.KIND` changes it. */
  readonly copies: number;
  /** The lowest and the highest value, where one is drawn each time that the card is dealt. */
  readonly values?: readonly [number, number];
  readonly target?: TargetKind;
  /** The tiles or the seats that the card may be aimed at. */
  readonly targets?: (state: State, player: Player) => TileSet;
  /** Whether the card moves anyone. A jailed player cannot use such a card. */
  readonly moves?: boolean;
  /** Whether it only puts players on tiles, which then do nothing to them. */
  readonly drags?: boolean;
  /** `amount` is the target of a card that has one, and otherwise the card's value. */
  readonly effect: (state: State, player: Player, amount: number) => void;
}

export interface CardDefinition extends Required<Omit<Parts, 'values'>> {
  readonly kind: CardKind;
  readonly values: Parts['values'];
  /** The card with each value that it may be dealt with. Cards never change, so each is made once. */
  readonly dealt: readonly HeldCard[];
}

export interface HeldCard {
  readonly definition: CardDefinition;
  readonly card: Card;
}

const PARTS = {
  move: {
    copies: 4,
    values: [1, 12],
    moves: true,
    effect(state, player, steps): void {
      moveForward(state, player, steps, 'moveCard');
      resolveTile(state, player);
    },
  },
  discount: {
    copies: 3,
    values: [10, 50],
    effect(state, _, percent): void {
      state.discount = percent;
    },
  },
  shield: {
    copies: 2,
    effect(state): void {
      state.shielded = true;
    },
  },
  teleport: {
    copies: 2,
    moves: true,
    target: 'tile',
    targets({ rules }, player): TileSet {
      const tiles = rules.everywhere.copy();
      tiles.delete(player.tile);
      return tiles;
    },
    effect(state, player, tile): void {
      jump(state, player, tile, 'teleport');
      resolveTile(state, player);
    },
  },
  lasso: {
    copies: 2,
    moves: true,
    drags: true,
    target: 'seat',
    targets: (state, player): TileSet => freeRivals(state, player, (tile) => tile > player.tile),
    effect: (state, player, seat): void => place(state, state.players[seat], player.tile, 'lasso'),
  },
  demolition: {
    copies: 2,
    target: 'tile',
    targets: (state, player): TileSet => state.built.without(player.holdings),
    effect(state, { seat }, tile): void {
      const level = state.levels[tile];
      setLevel(state, tile, 0);
      state.observer?.({ type: 'demolished', seat, owner: state.owners[tile], tile, level });
    },
  },
  swap: {
    copies: 0,
    moves: true,
    drags: true,
    target: 'seat',
    targets: (state, player): TileSet => freeRivals(state, player, (tile) => tile !== player.tile),
    effect(state, player, seat): void {
      const from = player.tile;
      place(state, player, state.players[seat].tile, 'swap');
      place(state, state.players[seat], from, 'swap');
    },
  },
  freeze: {
    copies: 0,
    target: 'tile',
    targets: ({ rules, unowned, mortgaged, frozen }, player): TileSet =>
      rules.properties.without(unowned).without(player.holdings).without(mortgaged).without(frozen),
    effect: freeze,
  },
} satisfies Record<string, Parts>;

export type CardKind = keyof typeof PARTS;
export type MovingCard = { [Kind in CardKind]: (typeof PARTS)[Kind] extends { moves: true } ? Kind : never }[CardKind];

/** Decks are laid out in this order before they are shuffled, so a new kind goes at the end. */
export const CARD_KINDS = Object.keys(PARTS) as readonly CardKind[];

export const CARDS = Object.fromEntries(CARD_KINDS.map((kind) => [kind, define(kind, PARTS[kind])])) as Readonly<
  Record<CardKind, CardDefinition>
>;

/** The most cards that the setting `handLimit` may let a hand keep. */
export const HAND_LIMIT = 3;

function define(kind: CardKind, parts: Parts): CardDefinition {
  const {
    copies,
    values,
    target = 'none',
    targets = () => new TileSet(),
    moves = false,
    drags = false,
    effect,
  } = parts;
  const dealt: HeldCard[] = [];
  const definition = { kind, copies, values, target, targets, moves, drags, effect, dealt };
  const [lowest, highest] = values ?? [0, 0];
  for (let value = lowest; value <= highest; value++) dealt.push(heldCard(definition, value));
  return definition;
}

export function heldCard(definition: CardDefinition, value: number): HeldCard {
  return { definition, card: Object.freeze({ kind: definition.kind, value }) };
}

/** The other active seats that are out of jail, and on a tile that passes the test. */
function freeRivals({ players }: State, player: Player, test: (tile: number) => boolean): TileSet {
  const seats = new TileSet();
  for (let seat = 0; seat < players.length; seat++) {
    const { out, jailTurn, tile } = players[seat];
    if (seat !== player.seat && out === 0 && jailTurn === 0 && test(tile)) seats.add(seat);
  }
  return seats;
}

/** All the skill cards of a game with these settings. */
export function deckOf(settings: Readonly<Record<`cards.${CardKind}`, number>>): CardKind[] {
  return CARD_KINDS.flatMap((kind) => Array<CardKind>(settings[`cards.${kind}`]).fill(kind));
}

function deal({ dealt }: CardDefinition, stream: Stream): HeldCard {
  return dealt[dealt.length === 1 ? 0 : stream.below(dealt.length)];
}

/** When every card is in a hand, none is drawn. */
export function drawCard(state: State, player: Player): void {
  const stream = state.luck.cards;
  if (state.deck.length === 0) {
    const empty = state.deck;
    state.deck = stream.shuffle(state.discards);
    state.discards = empty;
  }
  const definition = state.deck.pop();
  if (definition === undefined) return;
  const held = deal(definition, stream);
  player.hand.push(held);
  state.observer?.({ type: 'drew', seat: player.seat, card: held.card });
}

export function checkHasCard(_: State, { hand }: Player, place: number): Refusal | undefined {
  return Number.isInteger(place) && place >= 0 && place < hand.length ? undefined : 'noSuchCard';
}

/** Whether the card may be used at all, its target aside. */
export function checkCardUsable(state: State, player: Player, place: number): Refusal | undefined {
  if (state.cardUsed) return 'oneCardATurn';
  const refusal = checkHasCard(state, player, place);
  return refusal ?? (player.jailTurn !== 0 && player.hand[place].definition.moves ? 'cardInJail' : undefined);
}

export function checkUseCard(state: State, player: Player, place: number, target: number): Refusal | undefined {
  const refusal = checkCardUsable(state, player, place);
  if (refusal !== undefined) return refusal;
  const { definition } = player.hand[place];
  if (definition.target === 'none') return undefined;
  // Every seat's number is also a tile's, so one range check serves both kinds of target.
  return isTile(state, target) && definition.targets(state, player).has(target) ? undefined : 'badTarget';
}

export function useCard(state: State, player: Player, place: number, target: number): void {
  const { definition, card } = giveUp(state, player, place);
  const aimed = definition.target !== 'none';
  state.cardUsed = true;
  state.observer?.({ type: 'usedCard', seat: player.seat, card, target: aimed ? target : undefined });
  definition.effect(state, player, aimed ? target : card.value);
}

export function discard(state: State, player: Player, place: number): void {
  const { card } = giveUp(state, player, place);
  state.observer?.({ type: 'discarded', seat: player.seat, card });
}

/** Moves a card from the hand to the discard pile. The hand keeps its order. */
function giveUp(state: State, { hand }: Player, place: number): HeldCard {
  const held = hand[place];
  for (let later = place + 1; later < hand.length; later++) hand[later - 1] = hand[later];
  hand.pop();
  state.discards.push(held.definition);
  return held;
}

/** Deals afresh every card that a seat cannot see. Each hand and pile keeps its size. */
export function redealHidden(state: State, seat: number, stream: Stream): void {
  const hidden = stream.shuffle(hiddenCards(state, seat));
  let next = 0;
  for (const { seat: other, hand } of state.players) {
    if (other !== seat) for (let at = 0; at < hand.length; at++) hand[at] = deal(hidden[next++], stream);
  }
  for (let at = 0; at < state.deck.length; at++) state.deck[at] = hidden[next++];
  for (let at = 0; at < state.discards.length; at++) state.discards[at] = hidden[next++];
}

/** They are taken from the list of all cards, so that the shuffle's input says nothing of where each lay. */
function hiddenCards({ allCards, players }: State, seat: number): CardDefinition[] {
  const cards = allCards.slice();
  for (const { definition } of players[seat].hand) {
    cards[cards.indexOf(definition)] = cards[cards.length - 1];
    cards.pop();
  }
  return cards;
}
