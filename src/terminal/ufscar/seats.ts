import { parseAgent } from '../../agents/spec.js';
import { kit } from '../../agents/ufscar/kit.js';
import { SEATS } from '../../messages/nimonspoli/seats.js';
import { SHELL } from '../../messages/nimonspoli/shell.js';
import { Com } from '../../session/com.js';
import { type PlayerChoice, readPlayer } from '../../session/players.js';
import { LONGEST_NAME, typedName } from '../../session/typed-name.js';
import { InputError } from '../../support/errors.js';
import { isPrintable, printableLines, quoted } from '../../support/text.js';
import type { PlayOptions } from '../front.js';

const USUAL_AGENT = 'trader';

export interface Seat {
  readonly name: string;
  /** `undefined` for a person. */
  readonly com: Com | undefined;
}

/** From `--players`, or else by asking. It fills the caller's list, who can then close the COMs whatever happens. */
export async function fillSeats(seats: Seat[], options: PlayOptions): Promise<void> {
  const { terminal, players } = options;
  const { min, max } = kit.game.players;
  if (players !== undefined) {
    if (players.length < min || players.length > max) {
      throw new InputError(SEATS[terminal.lang].count(min, max, players.length));
    }
    for (const choice of players) seats.push(await seatFor(choice, seats, options));
    return;
  }

  const { howMany, seatHelp, player } = SHELL[terminal.lang];
  const count = await terminal.number(howMany(min, max), min, max);
  terminal.say(seatHelp(USUAL_AGENT, Object.keys(kit.agents).join(', ')));
  const read = (line: string): Promise<Seat | undefined> =>
    seatFor(readPlayer(line), seats, options).catch((error) => {
      if (error instanceof InputError) return terminal.refuse(printableLines(error.message));
      throw error;
    });
  while (seats.length < count) seats.push(await terminal.ask(player(seats.length + 1), read));
}

async function seatFor(choice: PlayerChoice, seated: readonly Seat[], options: PlayOptions): Promise<Seat> {
  const isTaken = (name: string): boolean => seated.some((seat) => seat.name.toLowerCase() === name.toLowerCase());
  const agent = agentOf(choice);
  const typed = agent === undefined && !choice.com ? choice.name : comName(agent ?? USUAL_AGENT, isTaken);
  const name = typedName(typed);
  if (name === undefined || isTaken(name)) {
    const { badName, problems, tooLong } = SEATS[options.terminal.lang];
    const unfit = typed === '' ? problems.empty : isPrintable(typed) ? tooLong(LONGEST_NAME) : problems.control;
    throw new InputError(badName(quoted(typed, 30), name === undefined ? unfit : problems.repeated));
  }
  return { name, com: agent === undefined ? undefined : await Com.load(kit, agent, options.setup) };
}

/** A built-in agent's name is plainly no person's, so it needs no `com:`. */
function agentOf(choice: PlayerChoice): string | undefined {
  if (choice.com) return choice.agent ?? USUAL_AGENT;
  return Object.hasOwn(kit.agents, choice.name.split(':')[0]) ? choice.name : undefined;
}

/** Its `name` parameter, or else the first of COM-A, COM-B… that is free. */
function comName(agent: string, isTaken: (name: string) => boolean): string {
  const { name, text } = parseAgent(agent);
  return name === text
    ? ['A', 'B', 'C', 'D'].map((letter) => `COM-${letter}`).filter((free) => !isTaken(free))[0]
    : name;
}
