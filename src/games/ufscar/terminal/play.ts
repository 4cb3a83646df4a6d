import { kit } from '../../../agents/ufscar/kit.js';
import { facesOf } from '../../../engine/dice.js';
import { NOBODY } from '../../../engine/game.js';
import { Luck } from '../../../engine/luck.js';
import type { Event } from '../../../engine/ufscar/events.js';
import { ufscar } from '../../../engine/ufscar/game.js';
import { rollForOrder } from '../../../engine/ufscar/turn.js';
import { printable } from '../../../support/text.js';
import type { PlayOptions } from '../../../ui/front.js';
import { COMMAND_TEXT } from '../../../ui/messages/prompts.js';
import type { FinishedMatch } from '../../../ui/session/players.js';
import { type Seat, Seats } from '../../../ui/session/seats.js';
import { colour } from '../../../ui/terminal/colour.js';
import { fillSeats, orderLine } from '../../../ui/terminal/players.js';
import type { Terminal } from '../../../ui/terminal/terminal.js';
import { STORY } from '../messages/story.js';
import { drawBoard } from './board.js';
import { askPerson } from './human.js';
import { standingsTable, tell, wordingFor } from './listings.js';
import { Prompter } from './prompter.js';

export async function play(options: PlayOptions): Promise<void> {
  const { terminal } = options;
  const seating = new Seats({ kit, usual: 'trader' }, options.setup, terminal.lang);
  try {
    await fillSeats(terminal, seating, options.players);
    const seed = options.seed();
    await options.onFinish(await playMatch(options, inOrder(terminal, seating.seats, seed), Luck.ofBlock(seed)));
  } finally {
    seating.close();
  }
}

function inOrder(terminal: Terminal, seats: readonly Seat[], seed: string): Seat[] {
  // A block of its own, or the match would open with the very rolls that have just been shown.
  const luck = Luck.ofBlock(seed, 1);
  return rollForOrder(seats, ({ name }) => {
    const roll = luck.roll(0);
    terminal.say(STORY[terminal.lang].rolled(printable(name), ...facesOf(roll).map(String)));
    return roll;
  });
}

async function playMatch({ terminal, setup }: PlayOptions, seats: readonly Seat[], luck: Luck): Promise<FinishedMatch> {
  const names = seats.map(({ name }) => name);
  const words = wordingFor(names, terminal.lang);
  const people = [...seats.keys()].filter((seat) => seats[seat].com === undefined);
  const untold: Event[] = [];
  // COMs left to themselves may never finish, so they keep the cap.
  const rules = { ...setup, attended: people.length > 0, people };
  const match = ufscar.prepare(rules)(seats.length, luck, (event) => {
    untold.push(event);
    for (const [seat, { com }] of seats.entries()) com?.hear(event, seat);
  });
  const announce = (): void => terminal.say(...untold.splice(0).flatMap((event) => tell(words, event)));
  let unranked = false;
  const setDice = (first: number, second: number): void => {
    unranked = true;
    luck.setDice(first, second);
  };

  if (terminal.interactive) terminal.say(...drawBoard(words, match.view(0), terminal.columns));
  terminal.say(
    orderLine(terminal, seats, (seat) => words.name(seat)),
    words.screen.goal(match.view(0).settings.monopoliesToWin),
  );
  if (people.length > 0) terminal.say(colour.dim(COMMAND_TEXT[terminal.lang].helpTip));

  for (let seat = match.actor; seat !== NOBODY; seat = match.actor) {
    announce();
    const { com } = seats[seat];
    if (com === undefined) match.apply(await askPerson(new Prompter(terminal, words, match.view(seat)), setDice));
    const failure = com && (await terminal.wait(() => com.move(match)));
    if (failure !== undefined) {
      unranked = true;
      terminal.say(
        colour.yellow(words.screen.replaced(words.name(seat), kit.standIn, printable(failure.slice(0, 300)))),
      );
    }
  }
  announce();

  const outcome = match.outcome();
  terminal.say(...standingsTable(words, match.view(0), outcome));
  const players = seats.map(({ name, com }) => ({ name, agent: com?.strategy }));
  return { game: ufscar.name, players, outcome, unranked };
}
