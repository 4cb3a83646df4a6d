import { join } from 'node:path';
import { FAULT_KINDS, type FaultKind } from '../../agents/fault.js';
import { InputError } from '../../support/errors.js';
import { printable } from '../../support/text.js';
import { agentAt, type Fault, type Job } from '../plan/job.js';
import type { Recording } from '../play/recording.js';
import { linesOf, seekGame } from './lines.js';

// The two files that go with `games.csv`. Like it, they are in order of game.
export const FAULTS_LOG = 'faults.log';
export const ACTIONS_LOG = 'actions.jsonl';

const HEADING = new RegExp(`^game (\\d+), seat (\\d+), after (\\d+) actions: (${FAULT_KINDS.join('|')}) `);
const MESSAGE = '  ';
const FRAME = '    ';

export function formatFault(job: Job, { game, seat, step, kind, message, stack }: Fault): string {
  const lines = [
    `game ${game + 1}, seat ${seat + 1}, after ${step} actions: ${kind} (${agentAt(job, game, seat).name})`,
    MESSAGE + message,
    ...(stack?.split('\n') ?? []).map((frame) => FRAME + frame),
  ];
  return `${lines.map(printable).join('\n')}\n`;
}

function gameIn(pattern: RegExp): (line: string) => number | undefined {
  return (line) => {
    const number = line.match(pattern)?.[1];
    return number === undefined ? undefined : Number(number) - 1;
  };
}

/** How many bytes of `faults.log` are about the games before this one. */
export function faultsOffset(folder: string, game: number): Promise<number> {
  return seekGame(join(folder, FAULTS_LOG), game, gameIn(HEADING));
}

export function actionsOffset(folder: string, game: number): Promise<number> {
  return seekGame(join(folder, ACTIONS_LOG), game, gameIn(/^\{"game":(\d+),/));
}

/** The faults of the games from `from` up to `to`. */
export async function* readFaults(folder: string, from: number, to: number): AsyncGenerator<Fault> {
  let entry: string[] = [];
  for await (const { text } of linesOf(join(folder, FAULTS_LOG), await faultsOffset(folder, from))) {
    const game = gameIn(HEADING)(text);
    if (game === undefined) {
      if (entry.length > 0) entry.push(text.trimEnd());
      continue;
    }
    if (game >= to) break;
    if (entry.length > 0) yield faultOf(entry);
    entry = [text];
  }
  if (entry.length > 0) yield faultOf(entry);
}

function faultOf([heading, message = '', ...frames]: string[]): Fault {
  const [, game, seat, step, kind] = heading.match(HEADING) as RegExpMatchArray;
  return {
    game: Number(game) - 1,
    seat: Number(seat) - 1,
    step: Number(step),
    kind: kind as FaultKind,
    message: message.slice(MESSAGE.length),
    stack: frames.map((frame) => frame.slice(FRAME.length)).join('\n') || undefined,
  };
}

/** The recordings of a game and all that follow. It throws if one is asked for that is damaged or missing. */
export async function* readRecordings(folder: string, from: number): AsyncGenerator<Recording, undefined> {
  const path = join(folder, ACTIONS_LOG);
  let game = from;
  for await (const { text } of linesOf(path, await actionsOffset(folder, from))) {
    const recording = recordingIn(text);
    if (recording?.game !== game + 1) break;
    yield recording;
    game++;
  }
  throw new InputError(`${printable(path)} has no whole line for game ${game + 1}`);
}

function recordingIn(line: string): Recording | undefined {
  try {
    const { game, actions, reasons } = JSON.parse(line);
    return Array.isArray(actions) ? { game, actions, reasons: { ...reasons } } : undefined;
  } catch {
    return undefined;
  }
}
