import { BANK } from '../../../engine/nimonspoli/state.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { Estates, SEATS } from './estates.js';
import { FORESIGHT, Survey } from './survey.js';

/** Where the current seat's turn is taken to stand. After the roll it may still manage, and after the turn it may not. */
export type Phase = 'beforeTurn' | 'beforeRoll' | 'afterRoll' | 'afterTurn';

/** `mover` is whose turn it was before the last action, since jail and bankruptcy end a turn at once. */
export function phaseOf(view: View, mover: number = view.current): Phase {
  if (view.current !== mover) return 'beforeTurn';
  return view.stage === 'finish' ? 'afterRoll' : view.stage === 'done' ? 'afterTurn' : 'beforeRoll';
}

/** The most rounds ahead that are told apart. A round counts for less the nearer it is to that. */
export const HORIZON = 60;
/** The chance that a jailed seat moves in its next turn. */
const JAILED_PACE = 0.75;

/** How one active seat stands. Amounts are in money. */
export class Standing {
  seat = 0;
  cash = 0;
  tile = 0;
  /** Whether it is about to roll, and so has no more use of a card in this turn. */
  rolling = false;
  /** The turns in which it will still roll, and its and its rivals' after the next, shortened by the horizon. */
  turns = 0;
  later = 0;
  rivalsLater = 0;
  /** The chance that it moves in its next turn, and that it then has to pay what it owes. */
  pace = 0;
  liable = 0;
  /** The most that it could raise, and the chance that its next turn costs more. */
  means = 0;
  ruin = 0;
  /** The rent of the next round, in and out, on bare and on built properties. */
  bareIn = 0;
  builtIn = 0;
  bareOut = 0;
  builtOut = 0;
  /** The share of the demolition cards that it holds, or is taken to, and 1 if its buildings cannot be demolished. */
  guard = 0;
  safe = 0;
  /** What it should end with, by a rough sum. */
  estimate = 0;
}

/** The cards of the seat that is looking. */
export class Hand {
  teleports = 0;
  shields = 0;
  demolitions = 0;
  moves = 0;
  steps = 0;
  pulls = 0;
  /** The largest discount, as a share. */
  discount = 0;
  /** What the best card of each kind should gain in the seat's next turn. A lasso or a swap is a pull. */
  moveGain = 0;
  teleportGain = 0;
  shieldGain = 0;
  pullGain = 0;
}

/** How the active seats stand, by what one seat can see of the position that was last read. */
export class Standings {
  readonly survey: Survey;
  readonly estates: Estates;
  /** In turn order, as far as `count`. */
  readonly rows = Array.from({ length: SEATS }, () => new Standing());
  count = 0;
  hand = new Hand();
  /** Whether no roll is left, so that the estimate is the result. */
  settled = false;
  /** The lead in money that should multiply the odds of winning by e. */
  spread = 0;
  readonly #bySeat = this.rows.slice();

  constructor(view: View) {
    this.survey = new Survey(view);
    this.estates = new Estates(this.survey);
  }

  /** A `buyer` is taken to get the lot for `price`. */
  read(view: View, phase: Phase, buyer = BANK, price = 0): void {
    const roundsLeft = Math.min(Math.max(0, view.lastRound - view.round), HORIZON);
    this.#readSeats(view, phase, roundsLeft, buyer, price);
    this.estates.update(view, buyer, Math.round(shortened(roundsLeft) * (this.count - 1)));
    for (let row = 0; row < this.count; row++) this.#readNextTurn(view, this.rows[row]);
    this.hand = new Hand();
    if (view.isActive(view.seat)) this.#readHand(view, this.#bySeat[view.seat]);
    this.#readGuards(view);
  }

  of(seat: number): Standing {
    return this.#bySeat[seat];
  }

  /** Roughly what the seat gains by a stop on a tile with so many turns to come. One past the last tile is beyond GO. */
  gainOfStop(view: View, { seat, rivalsLater, liable }: Standing, reached: number, turns: number): number {
    const { size, tiles, prospects, fees, traffic, stations } = this.survey;
    const { owners, rents, gains, bySeat } = this.estates;
    const to = reached % size;
    const { type, mortgage } = tiles[to];
    const prospect = prospects[Math.min(turns, FORESIGHT)];
    let gain = reached >= size ? view.settings.GO_SALARY : 0;
    if (type === 'goToJail' && liable > 0) return gain + this.gainOfJail(view, seat, turns);
    if (type === 'chance') {
      const jailed = this.gainOfJail(view, seat, turns);
      return gain + (prospect[stations[to] % size] + prospect[(to + size - 3) % size] + jailed) / 3;
    }

    gain += prospect[to] - (liable > 0 ? fees[to] : 0);
    if (owners[to] !== BANK) return owners[to] === seat || liable === 0 ? gain : gain - rents[to];
    if (type === 'railroad' || type === 'utility') return gain + mortgage + gains[to * SEATS + seat] * rivalsLater;
    if (type === 'street') return gain + gains[to * SEATS + seat] * 0.1;
    if (type === 'festival') return gain + bySeat[seat].highestRent * traffic[to] * Math.min(rivalsLater, 9);
    return type === 'parking' ? gain + view.pot : gain;
  }

  /** Jail in the last turn leaves no chance to mortgage. */
  gainOfJail(view: View, seat: number, turns: number): number {
    const { prospects, jail } = this.survey;
    if (turns === 0) return -this.estates.bySeat[seat].mortgages;
    return prospects[Math.min(turns, FORESIGHT)][jail] - view.settings.JAIL_FINE / 2;
  }

  #readSeats(view: View, phase: Phase, roundsLeft: number, buyer: number, price: number): void {
    const { rows } = this;
    const { current, players } = view;
    const over = view.question === undefined;
    const toRoll = phase === 'beforeTurn' || phase === 'beforeRoll';
    let count = 0;
    let turns = 0;
    let later = 0;
    for (let seat = 0; seat < players; seat++) {
      if (!view.isActive(seat)) continue;
      const standing = rows[count++];
      const rolling = seat === current && phase === 'beforeRoll';
      this.#bySeat[seat] = standing;
      standing.seat = seat;
      standing.rolling = rolling;
      standing.cash = view.cashOf(seat) - (seat === buyer ? price : 0);
      standing.tile = view.positionOf(seat);
      standing.turns = over ? 0 : roundsLeft + (seat > current || (seat === current && toRoll) ? 1 : 0);
      standing.later = shortened(Math.max(0, standing.turns - 1));
      const jailedPace = rolling ? 1 / 6 : JAILED_PACE;
      standing.pace = standing.turns === 0 ? 0 : view.jailTurnOf(seat) === 0 ? 1 : jailedPace;
      standing.liable = rolling && view.shielded ? 0 : standing.pace;
      standing.bareIn = 0;
      standing.builtIn = 0;
      turns += standing.turns;
      later += standing.later;
    }
    for (let row = 0; row < count; row++) rows[row].rivalsLater = later - rows[row].later;
    this.count = count;
    this.settled = turns === 0;
    // Even a finished game is scored a little softly, so that a lost one is still played for the best place.
    this.spread = this.survey.swing * (this.settled ? 0.02 : Math.sqrt(0.1 + turns / count)) * 0.8;
  }

  #readNextTurn(view: View, visitor: Standing): void {
    const { stops, size, chestAhead } = this.survey;
    const { bySeat, charging, chargingCount, owners, rents } = this.estates;
    const { seat, tile: from, liable } = visitor;
    const { mortgages, resale, buildings } = bySeat[seat];
    const means = visitor.cash + mortgages + resale + buildings / 2;
    let ruin = means < view.settings.doctor ? (liable * chestAhead[from]) / 2 : 0;
    let bare = 0;
    let built = 0;
    for (let at = 0; at < chargingCount; at++) {
      const tile = charging[at];
      if (owners[tile] === seat) continue;
      const owner = this.#bySeat[owners[tile]];
      const chance = liable * stops[from * size + tile];
      const rent = rents[tile];
      const due = chance * Math.min(rent, means);
      if (rent > means) ruin += chance;
      if (view.levelOf(tile) > 0) {
        built += due;
        owner.builtIn += due;
      } else {
        bare += due;
        owner.bareIn += due;
      }
    }
    visitor.means = means;
    visitor.ruin = ruin;
    visitor.bareOut = bare;
    visitor.builtOut = built;
  }

  #readHand(view: View, me: Standing): void {
    const { hand, survey } = this;
    const { tile, rolling } = me;
    const turns = me.turns - (rolling ? 1 : 0);
    if (turns <= 0) return;
    const { prospects, size } = survey;
    const seen = Math.min(turns, FORESIGHT - 1);
    const staying = rolling ? prospects[seen + 1][tile] - prospects[1][tile] : prospects[seen][tile];
    // Where a seat that is about to roll will play its next card from is not known yet.
    const placed = !rolling;
    for (let place = 0, card = view.card(0); card !== undefined; card = view.card(++place)) {
      const { kind, value } = card;
      if (kind === 'demolition') hand.demolitions++;
      else if (kind === 'discount') hand.discount = Math.max(hand.discount, value / 100);
      else if (kind === 'teleport') {
        hand.teleports++;
        hand.teleportGain = this.#bestStop(view, me, seen) - staying;
      } else if (kind === 'shield') {
        hand.shields++;
        hand.shieldGain = placed ? survey.feesAhead[tile] + me.bareOut + me.builtOut : survey.swing / 5;
      } else if (kind === 'move') {
        hand.moves++;
        hand.steps += value;
        const usual = (view.settings.GO_SALARY * value) / size + survey.swing / 10;
        hand.moveGain = Math.max(
          hand.moveGain,
          placed ? this.gainOfStop(view, me, tile + value, seen) - staying : usual,
        );
      } else if (kind === 'lasso' || kind === 'swap') {
        hand.pulls++;
        for (let row = 0; row < this.count; row++) {
          hand.pullGain = Math.max(hand.pullGain, ((this.rows[row].tile - tile) / size) * view.settings.GO_SALARY);
        }
      }
    }
  }

  #bestStop(view: View, me: Standing, turns: number): number {
    const { free, freeCount } = this.estates;
    let best = this.survey.bestProspects[turns];
    for (let at = 0; at < freeCount; at++) best = Math.max(best, this.gainOfStop(view, me, free[at], turns));
    return best;
  }

  /** A card that the looking seat holds cannot be used against it, even when it has no turn left to play it in. */
  #readGuards(view: View): void {
    const copies = view.settings['cards.demolition'];
    let mine = 0;
    for (let place = 0; place < view.handSizeOf(view.seat); place++)
      if (view.card(place)?.kind === 'demolition') mine++;
    for (let row = 0; row < this.count; row++) {
      const standing = this.rows[row];
      const held = standing.seat === view.seat ? mine : Math.max(0, copies - mine) / this.count;
      standing.guard = copies === 0 ? 1 : Math.min(1, held / copies);
      standing.safe = standing.guard === 1 ? 1 : 0;
    }
  }
}

function shortened(turns: number): number {
  return turns / (1 + turns / HORIZON);
}

const known = new WeakMap<object, Standings>();

/** Those of the view's board. Matches share a board object only if they share their settings too. */
export function standingsOf(view: View): Standings {
  let standings = known.get(view.board);
  if (standings === undefined) {
    standings = new Standings(view);
    known.set(view.board, standings);
  }
  return standings;
}
