// What a run's folder holds of each game: its rows, its entries in `faults.log`, and its line in `actions.jsonl`.

import { join } from 'node:path';
import { FAULT_KINDS, type FaultKind } from '../../agents/fault.js';
import { InputError } from '../../support/errors.js';
import { plural, printable } from '../../support/text.js';
import { agentAt, type Fault, type Job, seatingOf } from '../plan/job.js';
import { GAMES } from '../plan/plan.js';
import type { Recording } from '../play/recording.js';
import type { StoredGame } from '../play/replay.js';
import { GamesCsv } from './games-csv.js';
import { linesOf, seekGame } from './lines.js';
import { firstRecorded, type Run } from './manifest.js';

/** Up to `count` consecutive games of a run, each with all that its folder holds of it. Each file is read once. */
export async function* storedGames(run: Run, first: number, count: number): AsyncGenerator<StoredGame> {
  const results = await new GamesCsv(run).some(first, count);
  const end = first + results.count;
  const faults = new Map<number, Fault[]>();
  for await (const fault of readFaults(run, first, end)) {
    faults.set(fault.game, [...(faults.get(fault.game) ?? []), fault]);
  }
  const recordedFrom = firstRecorded(run.manifest);
  const recordings = readRecordings(run.folder, Math.max(first, recordedFrom));
  try {
    for (let game = first; game < end; game++) {
      const recording = game < recordedFrom ? undefined : (await recordings.next()).value;
      yield { game, result: results.slice(game - first, game - first + 1), faults: faults.get(game) ?? [], recording };
    }
  } finally {
    await recordings.return(undefined);
  }
}

/** One game, or nothing if the run has no such game. */
export async function storedGame(run: Run, game: number): Promise<StoredGame | undefined> {
  for await (const stored of storedGames(run, game, 1)) return stored;
  return undefined;
}

/** A game's number as a user gives it. Rounding up to whole blocks may take a run past the limit of `--games`. */
export const GAME_NUMBER = { default: 1, min: 1, max: 2 * GAMES.max, integer: true };

/** The game with this number, which counts from 1. It throws if the run has none. */
export async function requireGame(run: Run, number: number): Promise<StoredGame> {
  const stored = await storedGame(run, number - 1);
  if (stored !== undefined) return stored;
  const held = plural(run.manifest.written?.games ?? run.manifest.games, 'game');
  throw new InputError(`${printable(run.folder)} has no game ${number}: the run has at most ${held}`);
}

/** What to call each seat of a game: its player in the save, or its agent, numbered if that has other seats too. */
export function seatNames({ job, manifest }: Run, game: number): readonly string[] {
  const names = seatingOf(job, game).map((entrant) => job.agents[entrant].name);
  const shared = (name: string): boolean => names.indexOf(name) !== names.lastIndexOf(name);
  return manifest.seatNames ?? names.map((name, seat) => (shared(name) ? `${name}#${seat + 1}` : name));
}

// Like `games.csv`, these two are in order of game.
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
export async function* readFaults({ folder, manifest }: Run, from: number, to: number): AsyncGenerator<Fault> {
  const path = join(folder, FAULTS_LOG);
  const checked = (fault: Fault): Fault => {
    if (fault.game >= 0 && fault.seat >= 0 && fault.seat < manifest.players) return fault;
    throw new InputError(
      `${printable(path)} has been edited: the run has no game ${fault.game + 1} with a seat ${fault.seat + 1}`,
    );
  };
  let entry: string[] = [];
  for await (const { text } of linesOf(path, await faultsOffset(folder, from))) {
    const game = gameIn(HEADING)(text);
    if (game === undefined) {
      if (entry.length > 0) entry.push(text.trimEnd());
      continue;
    }
    if (game >= to) break;
    if (entry.length > 0) yield checked(faultOf(entry));
    entry = [text];
  }
  if (entry.length > 0) yield checked(faultOf(entry));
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
async function* readRecordings(folder: string, from: number): AsyncGenerator<Recording, undefined> {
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
