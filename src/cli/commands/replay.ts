import type { Command } from 'commander';
import { FAULT_KINDS } from '../../agents/fault.js';
import { loadFront, loadKit } from '../../games/index.js';
import { divertOutput, forgiveLateErrors } from '../../sim/executors/threads/containment.js';
import { agentAt, seatingOf } from '../../sim/plan/job.js';
import { asJson } from '../../sim/play/recording.js';
import type { Listener } from '../../sim/play/referee.js';
import { obstacleTo, Replayer, type StoredGame } from '../../sim/play/replay.js';
import { type Results, WIN } from '../../sim/play/results.js';
import { planReplay } from '../../sim/store/agents.js';
import { type Named, openRun, type Run } from '../../sim/store/manifest.js';
import { GAME_NUMBER, requireGame, seatNames } from '../../sim/store/stored-games.js';
import { Failure, InputError } from '../../support/errors.js';
import { formatTable } from '../../support/table.js';
import { printable } from '../../support/text.js';
import type { Language } from '../../ui/messages/language.js';
import { isTold, narratorOf } from '../../ui/narration.js';
import { exitSoon, print, printJson } from '../output.js';
import { addStoredGameFlags } from '../run-flags.js';

interface Flags extends Named {
  lang: Language;
  json?: boolean;
}

/** A longer game is played twice, to check it and then to tell it, since its lines would fill the memory. */
const MOST_ROUNDS_HELD = 10_000;

export function define(command: Command): void {
  addStoredGameFlags(command, GAME_NUMBER).action((folder: string, number: number, flags: Flags) =>
    replay(folder, number, flags).finally(exitSoon),
  );
}

async function replay(folder: string, number: number, { lang, json, ...named }: Flags): Promise<void> {
  // The agents play in this thread.
  divertOutput();
  forgiveLateErrors();
  const run = await openRun(loadKit, folder, named);
  const game = number - 1;
  const stored = await requireGame(run, number);
  const table = outcomeTable(run, game, stored.result);
  const seats = seatsOf(run, game, stored.result);
  const plan = planReplay(run);
  const obstacle = obstacleTo(plan, stored);
  if (obstacle !== undefined) {
    if (json) printJson({ game: number, matches: null, seats, steps: [] });
    else print(`${printable(`Game ${number} of ${folder}, as games.csv has it:`)}\n${table}`);
    throw new InputError(`its moves cannot be shown: ${obstacle}`);
  }

  const replayer = await Replayer.open(run.kit, plan);
  const matches = async (listener?: Listener): Promise<boolean> =>
    (await replayer.play(stored, listener)) !== undefined;
  try {
    if (json) {
      const steps: object[] = [];
      const same = await matches(collector(steps, stored));
      printJson({ game: number, matches: same, seats, steps: same ? steps : [] });
      if (same) return;
    } else if (await narrate(run, stored, lang, matches)) {
      print(`\n${table}\nThis matches games.csv.`);
      return;
    }
  } finally {
    await replayer.close();
  }
  throw new Failure(
    `played again, this game does not match games.csv, which has:\n${table}\n` +
      'It is not shown. An agent has changed or is not repeatable, or the file has been edited.',
  );
}

/** Prints the game only once it is known to be the stored one, and returns whether it is. */
async function narrate(
  run: Run,
  stored: StoredGame,
  lang: Language,
  matches: (listener?: Listener) => Promise<boolean>,
): Promise<boolean> {
  const names = seatNames(run, stored.game);
  const long = stored.result.rounds(0) > MOST_ROUNDS_HELD;
  if (long && !(await matches())) return false;
  const held: string[] = [];
  const say = long ? print : (line: string): void => void held.push(line);
  say(printable(`Game ${stored.game + 1} of ${run.folder}: ${names.join(', ')}`));
  if (!(await matches(narratorOf(run, await loadFront(run.job.game), stored, lang, say)))) return false;
  if (stored.faults.length > 0) {
    const winners = names.filter((_, seat) => stored.result.win(0, seat) > 0);
    say(printable(`The game is over, and a seat that forfeited ranks last. Winner: ${winners.join(', ') || 'none'}`));
  }
  if (!long) print(held.join('\n'));
  return true;
}

function collector(steps: object[], { faults }: StoredGame): Listener {
  return {
    event: (event) => isTold(event, faults) && steps.push({ event }),
    decision: (seat, action, reason) => steps.push({ seat: seat + 1, action: JSON.parse(asJson(action)), reason }),
    fault: ({ seat, kind, message }) => steps.push({ seat: seat + 1, fault: kind, message }),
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
