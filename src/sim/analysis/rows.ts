import type { GameEvent, Match, SeatView } from '../../engine/game.js';
import { isObject } from '../../support/options.js';
import type { Fault } from '../plan/job.js';
import { asJson } from '../play/recording.js';
import type { Listener } from '../play/referee.js';

export type Cell = string | number | boolean;

/** A row of an export, by column. An empty cell has no key. */
export interface Row {
  readonly game: number;
  readonly step: number;
  readonly [column: string]: Cell | undefined;
}

export type Subject = 'events' | 'decisions';

/** How a game's events and decisions are laid out as rows. A field that has no column goes to `other`, as JSON. */
export interface Layout<Event = GameEvent, Action = unknown, View = SeatView<Action>> {
  /** The game's own columns. */
  readonly columns: Readonly<Record<Subject, readonly string[]>>;
  /** Its `seat` counts from 0, as in the event. Any other seat must count from 1, as in `games.csv`. */
  event(event: Event): object;
  /** Given the actor's view before the action, which may yet be refused. */
  decision(action: Action, view: View): object;
}

/** For a game that has no layout of its own. */
export const PLAIN_LAYOUT: Layout = {
  columns: { events: [], decisions: [] },
  event: (event) => event,
  decision(action) {
    const { type, ...fields } = action as { type?: unknown };
    return { ...fields, action: type };
  },
};

const COMMON = ['game', 'step', 'round', 'seat', 'agent', 'fault'];
const [GAME, STEP, ROUND, SEAT, AGENT, FAULT] = COMMON.keys();

export function columnsOf({ columns }: Layout, subject: Subject): string[] {
  const own = subject === 'events' ? ['type', ...columns.events] : ['action', ...columns.decisions, 'reason'];
  return [...COMMON, ...own, 'other'];
}

/** The cells of a row, in the order of its columns. An empty one is `undefined`. */
export type Cells = (Cell | undefined)[];

/** Hears one game, and hands on a row for each of its events, or for each action that was accepted. */
export class RowListener implements Listener {
  readonly #layout: Layout;
  readonly #subject: Subject;
  readonly #game: number;
  readonly #agents: readonly string[];
  readonly #take: (cells: Cells) => void;
  readonly #columns: readonly string[];
  readonly #places: ReadonlyMap<string, number>;
  /** By seat, once it has forfeited. */
  readonly #faults: string[] = [];
  #match: Match | undefined;
  /** The number of the action whose effects are being told, and 0 before the first. */
  #step = 0;
  #round: Cell | undefined;
  #tried: Cells | undefined;

  constructor(layout: Layout, subject: Subject, game: number, agents: readonly string[], take: (cells: Cells) => void) {
    this.#layout = layout;
    this.#subject = subject;
    this.#game = game;
    this.#agents = agents;
    this.#take = take;
    this.#columns = columnsOf(layout, subject);
    const fixed = [GAME, STEP, AGENT, FAULT, this.#columns.length - 1];
    this.#places = new Map(this.#columns.flatMap((name, at) => (fixed.includes(at) ? [] : [[name, at]])));
  }

  event(event: GameEvent): void {
    if (this.#subject !== 'events') return;
    // A game knows nothing of forfeits, so after one it may name the wrong winner.
    const fields = event.type === 'ended' && this.#faults.length > 0 ? { type: 'ended' } : this.#layout.event(event);
    this.#write(this.#cellsOf(fields));
  }

  decision(seat: number, action: unknown, reason: string | undefined): void {
    if (this.#subject === 'events' || this.#match === undefined) return;
    // The action is the agent's own object, which it may change later, so it is read once, as JSON.
    const copy: unknown = JSON.parse(asJson(action));
    const fields = isObject(copy) ? this.#layout.decision(copy, this.#match.view(seat)) : { action: copy };
    this.#tried = this.#cellsOf(fields);
    this.#tried[SEAT] = seat;
    this.#tried[this.#columns.length - 2] = reason;
  }

  position(match: Match): void {
    if (this.#tried !== undefined) this.#write(this.#tried);
    this.#tried = undefined;
    this.#match = match;
    this.#step++;
  }

  fault({ seat, kind }: Fault): void {
    this.#tried = undefined;
    this.#faults[seat] = kind;
    if (this.#subject === 'events') this.#write(this.#cellsOf({ type: 'forfeit', seat }));
  }

  #cellsOf(fields: object): Cells {
    const cells: Cells = new Array(this.#columns.length);
    let other: Record<string, unknown> | undefined;
    for (const name in fields) {
      const value = (fields as Record<string, unknown>)[name];
      if (value === undefined) continue;
      const place = this.#places.get(name);
      if (place !== undefined && typeof value !== 'object') cells[place] = value as Cell;
      else other = { ...other, [name]: value };
    }
    if (other !== undefined) cells[cells.length - 1] = JSON.stringify(other);
    return cells;
  }

  #write(cells: Cells): void {
    const seat = cells[SEAT];
    cells[GAME] = this.#game + 1;
    cells[STEP] = this.#step;
    // Only some events name their round, and those that follow are in the same one.
    this.#round = cells[ROUND] ??= this.#round;
    if (typeof seat === 'number') {
      cells[SEAT] = seat + 1;
      cells[AGENT] = this.#agents[seat];
      cells[FAULT] = this.#faults[seat];
    }
    this.#take(cells);
  }
}
