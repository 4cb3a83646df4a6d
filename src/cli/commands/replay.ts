import type { Command } from 'commander';
import { FAULT_KINDS } from '../../agents/fault.js';
import type { GameEvent } from '../../engine/game.js';
import { loadFront, loadKit } from '../../games/index.js';
import { divertOutput, forgiveLateErrors } from '../../sim/executors/threads/containment.js';
import { agentAt, seatingOf } from '../../sim/plan/job.js';
import { GAMES } from '../../sim/plan/plan.js';
import { asJson } from '../../sim/play/recording.js';
import type { Listener } from '../../sim/play/referee.js';
import { Replayer } from '../../sim/play/replay.js';
import { type Results, WIN } from '../../sim/play/results.js';
import { planReplay } from '../../sim/store/agents.js';
import { openRun, type Run } from '../../sim/store/manifest.js';
import { seatNames, storedGame } from '../../sim/store/stored-games.js';
import { Failure, InputError } from '../../support/errors.js';
import { formatTable } from '../../support/table.js';
import { plural, printable } from '../../support/text.js';
import type { Language } from '../../ui/messages/language.js';
import { option, wholeNumber } from '../options.js';
import { leaveSoon, print, printJson } from '../output.js';

interface Flags {
  lang: Language;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .argument('<run-dir>', 'a run folder')
    .argument('<number>', "the game's number in games.csv", wholeNumber("the game's number", 1, 2 * GAMES.max))
    .addOption(option.lang())
    .addOption(option.json())
    .action((folder: string, number: number, flags: Flags) => replay(folder, number, flags).finally(leaveSoon));
}

async function replay(folder: string, number: number, { lang, json }: Flags): Promise<void> {
  // The agents play in this thread.
  divertOutput();
  forgiveLateErrors();
  const run = await openRun(loadKit, folder);
  const game = number - 1;
  const stored = await storedGame(run, game);
  if (stored === undefined) {
    const held = plural(run.manifest.written?.games ?? run.manifest.games, 'game');
    throw new InputError(`${printable(folder)} has no game ${number}: the run has at most ${held}`);
  }

  const replayer = await Replayer.open(run.kit, planReplay(run));
  const steps: object[] = [];
  const lines: string[] = [];
  const listener = json ? collector(steps) : await narrator(run, game, lang, (line) => lines.push(line));
  const matches = (await replayer.play(stored, listener).finally(() => replayer.close())) !== undefined;
  const table = outcomeTable(run, game, stored.result);
  if (json) printJson({ game: number, matches, seats: seatsOf(run, game, stored.result), steps: matches ? steps : [] });
  else if (matches) print(`${lines.join('\n')}\n\n${table}\nThis matches games.csv.`);
  if (matches) return;
  throw new Failure(
    `played again, this game does not match games.csv, which has:\n${table}\n` +
      'It is not shown. An agent has changed, or the file has been edited.',
  );
}

function collector(steps: object[]): Listener {
  return {
    event: (event) => steps.push({ event }),
    decision: (seat, action, reason) => steps.push({ seat: seat + 1, action: JSON.parse(asJson(action)), reason }),
    fault: ({ seat, kind, message }) => steps.push({ seat: seat + 1, fault: kind, message }),
  };
}

async function narrator(run: Run, game: number, lang: Language, print: (line: string) => void): Promise<Listener> {
  const { job, kit } = run;
  const names = seatNames(run, game);
  const front = await loadFront(job.game);
  const tell = front?.narrator(job.setup, names, lang) ?? ((event: GameEvent) => [printable(JSON.stringify(event))]);
  print(printable(`Game ${game + 1} of ${run.folder}: ${names.join(', ')}`));
  return {
    event: (event) => tell(event).forEach((line) => void print(line)),
    decision(seat, action, reason) {
      if (reason !== undefined) print(printable(`  » ${names[seat]}: ${reason}`));
      // A user's game has no words of its own.
      if (front === undefined) print(printable(`${names[seat]}: ${asJson(action)}`));
    },
    fault({ seat, kind, message }) {
      print(printable(`  ! ${names[seat]} forfeits (${kind}): ${message}. ${kit.standIn} plays on in its place.`));
    },
  };
}

function seatsOf({ job, kit }: Run, game: number, results: Results): Record<string, string | number>[] {
  return seatingOf(job, game).map((_, seat) => ({
    seat: seat + 1,
    agent: agentAt(job, game, seat).name,
    win: results.win(0, seat) / WIN,
    rank: results.rank(0, seat),
    fault: FAULT_KINDS[results.fault(0, seat) - 1] ?? '',
    ...Object.fromEntries(kit.game.measures.map((name, at) => [name, results.measure(0, seat, at)])),
  }));
}

function outcomeTable(run: Run, game: number, results: Results): string {
  const seats = seatsOf(run, game, results);
  const cell = (value: string | number): string =>
    typeof value === 'string' ? value : String(Number(value.toFixed(2)));
  return formatTable([Object.keys(seats[0]), ...seats.map((seat) => Object.values(seat).map(cell))], 'rlrrlrrrrrr');
}
