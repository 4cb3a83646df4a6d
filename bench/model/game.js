// A bare second implementation of Nimonspoli's default rules, with no checks, no views and no output. It shares no code
// with the engine. It is the yardstick for speed, so a change must not make it slower.
import { CHANCE, CHEST, FESTIVAL, GO, GO_TO_JAIL, INCOME_TAX, LUXURY_TAX, RAILROAD, STREET, UTILITY } from './board.js';

// A card is its kind, with its value above the lowest four bits.
export const [MOVE, DISCOUNT, SHIELD, TELEPORT, LASSO, DEMOLITION] = Array(6).keys();
// What the actor is asked.
export const [DISCARD, TURN, BUY, BID, TAX, HOLD_FESTIVAL, LIQUIDATE, OVER] = Array(8).keys();
// The kinds of action in a turn and in a liquidation. Any other question takes a plain number.
export const [GO_ON, PAY_FINE, USE_CARD, BUILD, MORTGAGE, REDEEM, SELL] = Array(7).keys();

/** `subject` is a tile or a place in the hand, and `target` is a card's. */
export const actionOf = (kind, subject = 0, target = 0) => kind | (subject << 4) | (target << 12);

const COPIES = [4, 3, 2, 2, 2, 2];
const DECK = COPIES.flatMap((copies, kind) => Array(copies).fill(kind));
const BANK = -1;
const EVERYONE = -2;
const HOTEL = 5;

export class Game {
  constructor(board, seats) {
    this.board = board;
    this.seats = seats;
    this.memory = new Int32Array(8 * 4 + 16 + 30 + 64 * 5 + 256);
    let used = 0;
    const take = (length) => {
      used += length;
      return this.memory.subarray(used - length, used);
    };
    // By seat.
    this.cash = take(4);
    this.position = take(4);
    this.jailTurn = take(4);
    this.out = take(4);
    this.handSize = take(4);
    this.monopolies = take(4);
    this.mortgages = take(4);
    this.hasFestival = take(4);
    // The cards, four to a hand.
    this.hands = take(16);
    this.deck = take(15);
    this.discards = take(15);
    // By tile.
    this.owner = take(64);
    this.level = take(64);
    this.mortgaged = take(64);
    this.multiplier = take(64);
    this.festivalTurns = take(64);
    // How many tiles of a group a seat holds, at 64 × seat + groupId.
    this.held = take(256);

    this.toAuction = [];
    this.random = null;
    this.deckSize = this.discardCount = this.round = this.current = this.alive = this.question = this.actor = 0;
    this.rolls = this.lastRoll = this.discount = this.lot = this.highBid = this.highBidder = this.passes = 0;
    this.debt = this.creditor = this.giftsDue = this.lastBankrupt = 0;
    this.shielded = this.cardUsed = this.mayRoll = this.turnOver = false;
    this.end = '';
  }

  /** Starts a game, with `random` as its source of numbers from 0 up to 1. */
  reset(random) {
    this.random = random;
    this.memory.fill(0);
    this.owner.fill(BANK);
    this.multiplier.fill(1);
    this.cash.fill(this.board.startingCash);
    this.discards.set(DECK);
    this.discardCount = DECK.length;
    this.deckSize = this.toAuction.length = this.giftsDue = this.current = 0;
    this.round = 1;
    this.alive = this.seats;
    this.startTurn();
  }

  below(limit) {
    return (this.random() * limit) | 0;
  }

  seatAfter(seat) {
    do seat = seat + 1 === this.seats ? 0 : seat + 1;
    while (this.out[seat]);
    return seat;
  }

  ask(question, seat) {
    this.question = question;
    this.actor = seat;
  }

  // Turns

  startTurn() {
    const seat = this.current;
    this.rolls = this.discount = 0;
    this.lastRoll = 7;
    this.shielded = this.cardUsed = this.turnOver = false;
    this.mayRoll = true;
    if (this.hasFestival[seat]) {
      this.hasFestival[seat] = 0;
      for (const at of this.board.properties) {
        if (!this.festivalTurns[at] || this.owner[at] !== seat) continue;
        if (--this.festivalTurns[at]) this.hasFestival[seat] = 1;
        else this.multiplier[at] = 1;
      }
    }
    if (!this.deckSize) {
      for (let at = 0; at < this.discardCount; at++) this.deck[at] = this.discards[at];
      this.deckSize = this.discardCount;
      this.discardCount = 0;
    }
    const place = this.below(this.deckSize);
    const kind = this.deck[place];
    this.deck[place] = this.deck[--this.deckSize];
    const value = kind === MOVE ? 1 + this.below(12) : kind === DISCOUNT ? 10 + this.below(41) : 0;
    this.hands[seat * 4 + this.handSize[seat]++] = kind | (value << 4);
    if (this.handSize[seat] > 3) this.ask(DISCARD, seat);
    else this.afterDraw();
  }

  afterDraw() {
    const seat = this.current;
    if (this.jailTurn[seat] !== 4) return this.ask(TURN, seat);
    this.jailTurn[seat] = 0;
    this.owe(seat, this.board.fine, BANK);
  }

  discard(seat, place) {
    const hand = seat * 4;
    const card = this.hands[hand + place];
    for (let at = place + 1; at < this.handSize[seat]; at++) this.hands[hand + at - 1] = this.hands[hand + at];
    this.handSize[seat]--;
    this.discards[this.discardCount++] = card & 15;
    return card;
  }

  /** Goes on with whatever is still owed or to be auctioned, and then with the turn. */
  resume() {
    if (this.alive === 1) {
      this.end = 'last';
      return this.ask(OVER, 0);
    }
    if (this.toAuction.length) return this.auction(this.toAuction.shift(), this.lastBankrupt);
    while (this.giftsDue) {
      const giver = (this.current + this.seats - this.giftsDue--) % this.seats;
      if (!this.out[giver]) return this.owe(giver, 100, this.current);
    }
    if (this.turnOver || this.out[this.current]) this.endTurn();
    else this.ask(TURN, this.current);
  }

  endTurn() {
    const next = this.seatAfter(this.current);
    if (next <= this.current) {
      if (this.round >= (this.board.limit < 1 ? 1000 : this.board.limit)) {
        this.end = this.board.limit < 1 ? 'capped' : 'limit';
        return this.ask(OVER, 0);
      }
      this.round++;
    }
    this.current = next;
    this.startTurn();
  }

  // Property

  setOwner(at, seat) {
    const tile = this.board.tiles[at];
    const before = this.owner[at];
    if (before >= 0) {
      if (this.held[before * 64 + tile.groupId]-- === tile.group.length && tile.kind === STREET)
        this.monopolies[before]--;
      this.mortgages[before] -= this.mortgaged[at];
    }
    this.owner[at] = seat;
    if (seat < 0) {
      this.level[at] = this.mortgaged[at] = this.festivalTurns[at] = 0;
      this.multiplier[at] = 1;
      return;
    }
    if (++this.held[seat * 64 + tile.groupId] === tile.group.length && tile.kind === STREET) this.monopolies[seat]++;
    this.mortgages[seat] += this.mortgaged[at];
    if (this.festivalTurns[at]) this.hasFestival[seat] = 1;
  }

  rent(at) {
    const { tiles, railroadRents, utilityFactors } = this.board;
    const tile = tiles[at];
    const held = this.held[this.owner[at] * 64 + tile.groupId];
    let base;
    if (tile.kind === RAILROAD) base = railroadRents[Math.min(held, railroadRents.length) - 1];
    else if (tile.kind === UTILITY) base = this.lastRoll * utilityFactors[Math.min(held, utilityFactors.length) - 1];
    else base = this.level[at] ? tile.rents[this.level[at]] : tile.rents[0] * (held === tile.group.length ? 2 : 1);
    return base * this.multiplier[at];
  }

  spentOnBuildings(at) {
    const { house, hotel } = this.board.tiles[at];
    return this.level[at] === HOTEL ? 4 * house + hotel : this.level[at] * house;
  }

  buildPrice(at) {
    return this.level[at] === 4 ? this.board.tiles[at].hotel : this.board.tiles[at].house;
  }

  redeemPrice(at) {
    const tile = this.board.tiles[at];
    return tile.kind === STREET ? tile.price : 2 * tile.mortgage;
  }

  offeredPrice(at) {
    const { price } = this.board.tiles[at];
    return price - (((price * this.discount) / 100) | 0);
  }

  canBuild(seat, at) {
    const tile = this.board.tiles[at];
    if (tile.kind !== STREET || this.held[seat * 64 + tile.groupId] !== tile.group.length) return false;
    if (this.level[at] === HOTEL || this.buildPrice(at) > this.cash[seat]) return false;
    for (const other of tile.group) if (this.mortgaged[other] || this.level[other] < this.level[at]) return false;
    return true;
  }

  mortgage(seat, at) {
    for (const other of this.board.tiles[at].group) {
      if (this.owner[other] !== seat) continue;
      this.cash[seat] += this.spentOnBuildings(other) >> 1;
      this.level[other] = 0;
    }
    this.mortgaged[at] = 1;
    this.mortgages[seat]++;
    this.cash[seat] += this.board.tiles[at].mortgage;
  }

  // Debt

  percentTax(seat) {
    let wealth = this.cash[seat];
    for (const at of this.board.properties) {
      if (this.owner[at] === seat) wealth += this.board.tiles[at].price + this.spentOnBuildings(at);
    }
    return ((wealth * this.board.taxPercent) / 100) | 0;
  }

  raisable(seat) {
    let sum = this.cash[seat];
    for (const at of this.board.properties) {
      if (this.owner[at] !== seat || this.mortgaged[at]) continue;
      sum += Math.max(this.board.tiles[at].price, this.board.tiles[at].mortgage) + (this.spentOnBuildings(at) >> 1);
    }
    return sum;
  }

  /** `slack` is how much more than the debt the seat could raise. */
  canLiquidate(seat, at, sell, slack) {
    if (this.owner[at] !== seat || this.mortgaged[at]) return false;
    const { price, mortgage } = this.board.tiles[at];
    if (sell && price + (this.spentOnBuildings(at) >> 1) === 0) return false;
    return Math.max(price, mortgage) - (sell ? price : mortgage) <= slack;
  }

  owe(seat, amount, creditor) {
    if (this.cash[seat] >= amount) {
      this.cash[seat] -= amount;
      if (creditor >= 0) this.cash[creditor] += amount;
      else if (creditor === EVERYONE) {
        for (let other = 0; other < this.seats; other++)
          if (other !== seat && !this.out[other]) this.cash[other] += 200;
      }
      return this.resume();
    }
    if (this.raisable(seat) >= amount) {
      this.debt = amount;
      this.creditor = creditor;
      return this.ask(LIQUIDATE, seat);
    }
    if (creditor >= 0) this.cash[creditor] += this.cash[seat];
    this.cash[seat] = 0;
    this.out[seat] = 1;
    this.alive--;
    this.lastBankrupt = seat;
    while (this.handSize[seat]) this.discard(seat, 0);
    for (const at of this.board.properties) {
      if (this.owner[at] !== seat) continue;
      this.setOwner(at, Math.max(creditor, BANK));
      if (creditor < 0) this.toAuction.push(at);
    }
    this.resume();
  }

  charge(amount, creditor) {
    if (this.shielded) this.resume();
    else this.owe(this.current, amount, creditor);
  }

  // Moving

  roll() {
    const seat = this.current;
    const both = this.below(36);
    const first = (both / 6) | 0;
    const second = both - first * 6;
    this.lastRoll = first + second + 2;
    this.rolls++;
    this.mayRoll = first === second && !this.jailTurn[seat];
    if (this.jailTurn[seat]) {
      if (first !== second) {
        this.jailTurn[seat]++;
        return this.resume();
      }
      this.jailTurn[seat] = 0;
    } else if (first === second && this.rolls === 3) {
      this.mayRoll = false;
      return this.goToJail();
    }
    this.forward(this.lastRoll);
  }

  goToJail() {
    if (!this.shielded) {
      this.position[this.current] = this.board.jail;
      this.jailTurn[this.current] = 1;
      this.turnOver = true;
    }
    this.resume();
  }

  forward(steps) {
    const seat = this.current;
    let to = this.position[seat] + steps;
    if (to >= this.board.size) {
      to -= this.board.size;
      if (to) this.cash[seat] += this.board.salary;
    }
    this.land(to);
  }

  land(at) {
    const { current: seat, board } = this;
    const { kind } = board.tiles[at];
    this.position[seat] = at;
    if (kind <= UTILITY) {
      const owner = this.owner[at];
      if (owner >= 0) return owner === seat || this.mortgaged[at] ? this.resume() : this.charge(this.rent(at), owner);
      if (kind !== STREET) {
        this.setOwner(at, seat);
        return this.resume();
      }
      this.lot = at;
      return this.cash[seat] >= this.offeredPrice(at) ? this.ask(BUY, seat) : this.auction(at, seat);
    }
    switch (kind) {
      case GO:
        this.cash[seat] += board.salary;
        break;
      case GO_TO_JAIL:
        return this.goToJail();
      case INCOME_TAX:
        if (!this.shielded) return this.ask(TAX, seat);
        break;
      case LUXURY_TAX:
        return this.charge(board.luxuryTax, BANK);
      case FESTIVAL:
        for (const other of board.properties) if (this.owner[other] === seat) return this.ask(HOLD_FESTIVAL, seat);
        break;
      case CHANCE: {
        const card = this.below(3);
        if (card === 0) return this.goToJail();
        if (card === 1) return this.land((at + board.size - 3) % board.size);
        for (let steps = 1; steps < board.size; steps++) {
          if (board.tiles[(at + steps) % board.size].kind === RAILROAD) return this.forward(steps);
        }
        break;
      }
      case CHEST: {
        const card = this.below(3);
        if (card === 0) return this.charge(700, BANK);
        if (card === 1) return this.charge(200 * (this.alive - 1), EVERYONE);
        this.giftsDue = this.seats - 1;
      }
    }
    this.resume();
  }

  // Auctions

  auction(at, after) {
    this.lot = at;
    this.highBid = -1;
    this.passes = 0;
    this.seekBidder(this.seatAfter(after));
  }

  get mustBid() {
    return this.highBid < 0 && this.passes === this.alive - 1;
  }

  /** A seat that cannot raise passes without being asked. */
  seekBidder(seat) {
    for (; ; seat = this.seatAfter(seat), this.passes++) {
      if (this.highBid >= 0 && this.passes === this.alive - 1) {
        this.cash[this.highBidder] -= this.highBid;
        this.setOwner(this.lot, this.highBidder);
        return this.resume();
      }
      if (this.cash[seat] > this.highBid) return this.ask(BID, seat);
    }
  }

  // Actions

  /** Takes the actor's answer, which must be legal, and runs on to the next question. */
  apply(action) {
    const seat = this.actor;
    const kind = action & 15;
    const subject = (action >> 4) & 255;
    switch (this.question) {
      case DISCARD:
        this.discard(seat, action);
        return this.afterDraw();
      case BUY:
        if (!action) return this.auction(this.lot, seat);
        this.cash[seat] -= this.offeredPrice(this.lot);
        this.setOwner(this.lot, seat);
        return this.resume();
      case BID:
        if (action < 0) this.passes++;
        else {
          this.highBid = action;
          this.highBidder = seat;
          this.passes = 0;
        }
        return this.seekBidder(this.seatAfter(seat));
      case TAX:
        return this.owe(seat, action ? this.percentTax(seat) : this.board.flatTax, BANK);
      case HOLD_FESTIVAL:
        this.multiplier[action] = Math.min(8, this.multiplier[action] * 2);
        this.festivalTurns[action] = 3;
        this.hasFestival[seat] = 1;
        return this.resume();
      case LIQUIDATE:
        if (kind === SELL) {
          this.cash[seat] += this.board.tiles[subject].price + (this.spentOnBuildings(subject) >> 1);
          this.setOwner(subject, BANK);
        } else this.mortgage(seat, subject);
        return this.owe(seat, this.debt, this.creditor);
    }
    switch (kind) {
      case GO_ON:
        return this.mayRoll ? this.roll() : this.endTurn();
      case PAY_FINE:
        this.cash[seat] -= this.board.fine;
        this.jailTurn[seat] = 0;
        return;
      case BUILD:
        this.cash[seat] -= this.buildPrice(subject);
        this.level[subject]++;
        return;
      case MORTGAGE:
        return this.mortgage(seat, subject);
      case REDEEM:
        this.cash[seat] -= this.redeemPrice(subject);
        this.mortgaged[subject] = 0;
        this.mortgages[seat]--;
        return;
    }
    const card = this.discard(seat, subject);
    const target = action >> 12;
    this.cardUsed = true;
    switch (card & 15) {
      case MOVE:
        return this.forward(card >> 4);
      case DISCOUNT:
        this.discount = card >> 4;
        return;
      case SHIELD:
        this.shielded = true;
        return;
      case TELEPORT:
        return this.land(target);
      case LASSO:
        this.position[target] = this.position[seat];
        return;
      case DEMOLITION:
        this.level[target] = 0;
    }
  }

  // The result

  propertyCount(seat) {
    return this.board.properties.filter((at) => this.owner[at] === seat).length;
  }

  /** The most cash wins, then the most properties, then the most cards. Joint winners share the win. */
  winShare(seat) {
    const scores = Array.from({ length: this.seats }, (_, other) =>
      this.out[other] ? -1 : this.cash[other] * 1000 + this.propertyCount(other) * 10 + this.handSize[other],
    );
    const best = Math.max(...scores);
    return scores[seat] === best ? 1 / scores.filter((score) => score === best).length : 0;
  }
}
