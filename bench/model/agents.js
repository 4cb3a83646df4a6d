// The model's own `passive` and `greedy`, and the loop that plays them.
import {
  actionOf,
  BID,
  BUILD,
  BUY,
  DEMOLITION,
  DISCARD,
  DISCOUNT,
  Game,
  GO_ON,
  HOLD_FESTIVAL,
  LASSO,
  MORTGAGE,
  MOVE,
  OVER,
  PAY_FINE,
  REDEEM,
  SELL,
  SHIELD,
  TAX,
  TURN,
  USE_CARD,
} from './game.js';

const PASS = -1;
const NO_TARGET = -1;

export class Passive {
  decide(game, seat) {
    switch (game.question) {
      case TURN:
        return this.turn(game, seat);
      case DISCARD:
        return 0;
      case BUY:
        return this.buy();
      case BID:
        return this.bid(game, seat);
      case TAX:
        return this.tax(game, seat);
      case HOLD_FESTIVAL:
        return this.festival(game, seat);
      default:
        return this.liquidate(game, seat);
    }
  }

  turn() {
    return GO_ON;
  }

  buy() {
    return 0;
  }

  bid(game) {
    return game.mustBid ? 0 : PASS;
  }

  tax() {
    return 0;
  }

  festival(game, seat) {
    return game.board.properties.find((at) => game.owner[at] === seat);
  }

  liquidate(game, seat) {
    const slack = game.raisable(seat) - game.debt;
    for (const at of game.board.properties)
      if (game.canLiquidate(seat, at, false, slack)) return actionOf(MORTGAGE, at);
    for (const at of game.board.properties) if (game.canLiquidate(seat, at, true, slack)) return actionOf(SELL, at);
    throw new Error('nothing can be liquidated');
  }
}

export class Greedy extends Passive {
  turn(game, seat) {
    if (game.rolls === 0) {
      if (game.jailTurn[seat] && game.cash[seat] >= game.board.fine) return PAY_FINE;
      if (!game.cardUsed) {
        for (let place = 0; place < game.handSize[seat]; place++) {
          const target = this.target(game, seat, game.hands[seat * 4 + place] & 15);
          if (target >= 0) return actionOf(USE_CARD, place, target);
        }
      }
    }
    if (game.mortgages[seat]) {
      for (const at of game.board.properties) {
        if (game.mortgaged[at] && game.owner[at] === seat && game.redeemPrice(at) <= game.cash[seat])
          return actionOf(REDEEM, at);
      }
    }
    if (game.monopolies[seat]) {
      for (const at of game.board.properties)
        if (game.owner[at] === seat && game.canBuild(seat, at)) return actionOf(BUILD, at);
    }
    return GO_ON;
  }

  /** A card that needs no target, and can be used, has the target 0. */
  target(game, seat, kind) {
    const { properties } = game.board;
    if (kind === DISCOUNT || kind === SHIELD) return 0;
    if (kind === DEMOLITION) {
      for (const at of properties) if (game.level[at] && game.owner[at] !== seat) return at;
      return NO_TARGET;
    }
    if (game.jailTurn[seat]) return NO_TARGET;
    if (kind === MOVE) return 0;
    if (kind === LASSO) {
      for (let other = 0; other < game.seats; other++) {
        if (!game.out[other] && !game.jailTurn[other] && game.position[other] > game.position[seat]) return other;
      }
      return NO_TARGET;
    }
    for (let place = properties.length - 1; place >= 0; place--) {
      if (game.owner[properties[place]] < 0 && properties[place] !== game.position[seat]) return properties[place];
    }
    return game.position[seat] ? 0 : NO_TARGET;
  }

  buy() {
    return 1;
  }

  bid(game, seat) {
    const amount = Math.max(game.highBid, 0) + 10;
    if (amount <= game.board.tiles[game.lot].price && amount <= game.cash[seat]) return amount;
    return game.mustBid ? 0 : PASS;
  }

  tax(game, seat) {
    return game.percentTax(seat) < game.board.flatTax ? 1 : 0;
  }

  festival(game, seat) {
    const { properties, tiles } = game.board;
    let best = -1;
    for (const at of properties)
      if (game.owner[at] === seat && (best < 0 || tiles[at].price > tiles[best].price)) best = at;
    return best;
  }
}

/** Plays games with the agents seated as given, and shows each to `onEnd` as it ends. */
export function playGames(board, agents, count, onEnd) {
  const game = new Game(board, agents.length);
  for (let seed = 0; seed < count; seed++) {
    game.reset(mulberry32(seed));
    playOut(game, agents);
    onEnd?.(game);
  }
}

function playOut(game, agents) {
  while (game.question !== OVER) game.apply(agents[game.actor].decide(game, game.actor));
}

/** A small, well-known generator, with its seed scrambled first. */
function mulberry32(seed) {
  let state = Math.imul(seed ^ 0x9e3779b9, 0x85ebca6b);
  state = Math.imul(state ^ (state >>> 15), 0xc2b2ae35);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), 1 | state);
    mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}
