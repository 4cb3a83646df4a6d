import { InputError } from '../../support/errors.js';
import { printable, printableLines } from '../../support/text.js';
import { SEATS } from '../messages/seats.js';
import { type PlayerChoice, readPlayer } from '../session/players.js';
import type { Seat, Seats } from '../session/seats.js';
import type { Terminal } from './terminal.js';

/** From `--players`, or else by asking. */
export function fillSeats(terminal: Terminal, seating: Seats, players?: readonly PlayerChoice[]): Promise<void> {
  return players ? seating.addAll(players) : seating.allOrNone(() => askPlayers(terminal, seating));
}

async function askPlayers(terminal: Terminal, seating: Seats): Promise<void> {
  const { howMany, seatHelp, player } = SEATS[terminal.lang];
  const { kit, usual } = seating.admission;
  const { min, max } = kit.game.players;
  const strategies = Object.keys(kit.agents);
  const count = await terminal.number(howMany(min, max), min, max);
  terminal.say(seatHelp(usual, strategies.join(', ')));
  const complete = (): string[] => strategies.map((strategy) => `com:${strategy}`);
  while (seating.seats.length < count) {
    const line = await terminal.line(player(seating.seats.length + 1), { complete });
    await seating.add(readPlayer(line)).catch((error) => terminal.refuse(messageOfBadInput(error)));
  }
}

/** Any other error is thrown on. */
export function messageOfBadInput(error: unknown): string {
  if (error instanceof InputError) return printableLines(error.message);
  throw error;
}

export function seatsOf(view: { readonly players: number }): number[] {
  return [...Array(view.players).keys()];
}

/** The turn order, with each COM's strategy. */
export function orderLine(terminal: Terminal, seats: readonly Seat[], nameOf: (seat: number) => string): string {
  const labels = seats.map(({ com }, seat) => nameOf(seat) + (com ? ` (${printable(com.strategy)})` : ''));
  return SEATS[terminal.lang].order(labels.join(', '));
}
