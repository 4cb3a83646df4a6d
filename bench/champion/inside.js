// What cannot be measured through the command: the network's speed and honesty, and how champion plays.
import { Adviser } from '../../src/agents/nimonspoli/champion/adviser.js';
import { Champion } from '../../src/agents/nimonspoli/champion/champion.js';
import { Expert } from '../../src/agents/nimonspoli/expert/expert.js';
import { Luck } from '../../src/engine/luck.js';
import { nimonspoli } from '../../src/engine/nimonspoli/game.js';
import { readBoard } from '../../src/games/nimonspoli/files/board-folder.js';
import { figure } from '../harness.js';
import { compareKernels } from './kernels.js';

const SEATS = [0, 1, 2, 3];
const SELF_PLAY_GAMES = 3000;
/** A hint is timed at every decision of so many of those games. */
const HINTED_GAMES = 10;
const HABIT_GAMES = 500;

const interval = (share, count) => `± ${(196 * Math.sqrt((share * (1 - share)) / count)).toFixed(1)}`;

/** Plays a game on the default board, and gives each seat's share of the win. */
function play(start, game, agents, { observer, onAction }) {
  const match = start(agents.length, Luck.ofBlock('strength', game), observer);
  while (match.actor >= 0) {
    const view = match.view(match.actor);
    const action = agents[match.actor].decide(view);
    onAction(view, action);
    match.apply(action);
  }
  const { seats } = match.outcome();
  return seats.map(({ won }) => Number(won) / seats.filter((seat) => seat.won).length);
}

/** Four champions play. Each seat's chance is taken as it ends each turn, as the coach would give it. */
function selfPlay() {
  const start = nimonspoli.prepare(readBoard());
  const adviser = new Adviser();
  const tenths = Array.from({ length: 10 }, () => ({ count: 0, said: 0, won: 0 }));
  const wins = SEATS.map(() => 0);
  let slowestHint = 0;
  for (let game = 0; game < SELF_PLAY_GAMES; game++) {
    const forecasts = [];
    const onAction = (view, { type }) => {
      if (type === 'end') forecasts.push([view.seat, adviser.chances(view)[view.seat]]);
      if (game >= HINTED_GAMES) return;
      const began = performance.now();
      adviser.options(view);
      slowestHint = Math.max(slowestHint, performance.now() - began);
    };
    const shares = play(
      start,
      game,
      SEATS.map(() => new Champion()),
      { onAction },
    );
    for (const seat of SEATS) wins[seat] += shares[seat] / SELF_PLAY_GAMES;
    for (const [seat, chance] of forecasts) {
      const tenth = tenths[Math.min(9, Math.floor(10 * chance))];
      tenth.count++;
      tenth.said += chance;
      tenth.won += shares[seat];
    }
  }

  for (const [at, { count, said, won }] of tenths.entries()) {
    const detail = `said ${((100 * said) / count).toFixed(1)}%, won ${((100 * won) / count).toFixed(1)}%, ${count} forecasts`;
    const label = `The miss of chances from ${10 * at}% to ${10 * at + 10}%`;
    figure(label, (100 * Math.abs(said - won)) / count, { most: 3, unit: ' points', digits: 1, detail });
  }
  for (const seat of SEATS) {
    const detail = `${interval(wins[seat], SELF_PLAY_GAMES)} in ${SELF_PLAY_GAMES} games`;
    figure(`Seat ${seat + 1} among four champion`, 100 * wins[seat], { unit: '%', digits: 1, detail });
  }
  figure('The slowest hint, the first included', slowestHint, { most: 1000, unit: ' ms', digits: 0 });
}

/** What one champion and each of three experts do in a game, on average. */
function habits(rounds) {
  const start = nimonspoli.prepare(readBoard(undefined, { MAX_TURN: rounds }));
  const sums = new Map();
  for (let game = 0; game < HABIT_GAMES; game++) {
    const own = game % SEATS.length;
    const add = (habit, seat, amount = 1) => {
      if (!sums.has(habit)) sums.set(habit, [0, 0]);
      sums.get(habit)[Number(seat !== own)] += amount / HABIT_GAMES / (seat === own ? 1 : SEATS.length - 1);
    };
    const seen = new Set();
    const once = (habit, seat) => {
      if (!seen.has(habit + seat)) add(habit, seat);
      seen.add(habit + seat);
    };
    const observer = ({ type, seat, charge, creditor, amount }) => {
      if (type === 'bought' || type === 'auctionWon') add('streets got', seat);
      else if (type === 'built') add('buildings put up', seat);
      else if (type === 'bankrupt') add('bankruptcies', seat);
      else if (type === 'paid' && charge === 'rent') add('rent received', creditor, amount);
    };
    const onAction = (view, { type }) => {
      if (type === 'mortgage' && view.question !== 'liquidate' && view.round < rounds)
        add('mortgages by choice, before the last round', view.seat);
      if (type !== 'end') return;
      const isFull = (tile) =>
        view.tile(tile).type === 'street' && view.groupOf(tile).every((street) => view.ownerOf(street) === view.seat);
      if (view.properties().some(isFull)) once('games with a full colour', view.seat);
      if (view.hand.filter(({ kind }) => kind === 'demolition').length === 2)
        add('turns with both demolition cards', view.seat);
    };
    play(
      start,
      game,
      SEATS.map((seat) => (seat === own ? new Champion() : new Expert())),
      { observer, onAction },
    );
  }
  for (const [habit, [champion, expert]] of [...sums].sort()) {
    figure(`In ${rounds} rounds, champion's ${habit}`, champion, { detail: `an expert's: ${expert.toFixed(2)}` });
  }
}

export default async function measure() {
  selfPlay();
  for (const rounds of [15, 60]) habits(rounds);
  await compareKernels();
}
