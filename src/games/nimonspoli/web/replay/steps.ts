import type { FaultKind } from '../../../../agents/fault.js';
import type { Match, Outcome } from '../../../../engine/game.js';
import type { Action } from '../../../../engine/nimonspoli/actions.js';
import type { Event } from '../../../../engine/nimonspoli/events.js';
import type { NimonspoliSetup } from '../../../../engine/nimonspoli/rules.js';
import type { View } from '../../../../engine/nimonspoli/view.js';
import { agentAt, type Fault } from '../../../../sim/plan/job.js';
import type { Listener } from '../../../../sim/play/referee.js';
import { Replayer } from '../../../../sim/play/replay.js';
import { planReplay } from '../../../../sim/store/agents.js';
import { openRun } from '../../../../sim/store/manifest.js';
import { seatNames, storedGame } from '../../../../sim/store/stored-games.js';
import { InputError } from '../../../../support/errors.js';
import { grouped } from '../../../../support/text.js';
import { loadKit } from '../../../index.js';
import type { Player, Scene } from '../protocol.js';
import { diceAfter, sceneOf } from '../scene.js';

/** One action of a replay, and what came of it. The first step is the opening, and has no action. */
export interface Step {
  readonly seat?: number;
  readonly reason?: string;
  readonly faults?: readonly { readonly seat: number; readonly kind: FaultKind; readonly message: string }[];
  readonly events: readonly Event[];
  /** The fields of the scene that differ from the step before. */
  readonly changes: Partial<Scene>;
}

/** A game of a run, played again. */
export interface Reel {
  readonly setup: NimonspoliSetup;
  readonly players: readonly Player[];
  readonly standIn: string;
  readonly steps: readonly Step[];
  readonly outcome: Outcome;
  /** Whether it ended as `games.csv` says. */
  readonly matches: boolean;
  readonly warnings: readonly string[];
}

/** A page holds the whole game, so that its slider needs no server. This is some 4,000 rounds. */
const MOST_STEPS = 100_000;

/** Plays a game of a run again, keeping each step of it. `onOpen` is handed what must be closed afterwards. */
export async function film(folder: string, game: number, onOpen: (replayer: Replayer) => void): Promise<Reel> {
  const run = await openRun(loadKit, folder);
  const stored = await storedGame(run, game);
  if (stored === undefined) throw new InputError(`the run has no game ${grouped(game + 1)}`);
  const replayer = await Replayer.open(run.kit, planReplay(run));
  onOpen(replayer);
  const camera = new Camera();
  const outcome = await replayer.play(stored, camera);
  if (outcome === undefined)
    throw new InputError('played again, this game does not match games.csv, so it is not shown');
  return {
    setup: run.job.setup as NimonspoliSetup,
    players: seatNames(run, game).map((name, seat) => ({ name, agent: agentAt(run.job, game, seat).name })),
    standIn: run.kit.standIn,
    steps: camera.steps,
    outcome,
    matches: true,
    warnings: [],
  };
}

class Camera implements Listener {
  readonly steps: Step[] = [];
  /** Each field of the last scene, as JSON. */
  readonly #shown = new Map<string, string>();
  #dice: Scene['dice'] = null;
  #step: Omit<Step, 'changes'> = { events: [] };

  event(event: Event): void {
    this.#step = { ...this.#step, events: [...this.#step.events, event] };
  }

  decision(seat: number, _action: unknown, reason: string | undefined): void {
    this.#step = { ...this.#step, seat, reason };
  }

  fault({ seat, kind, message }: Fault): void {
    this.#step = { ...this.#step, faults: [...(this.#step.faults ?? []), { seat, kind, message }] };
  }

  position(match: Match<Action, View>): void {
    if (this.steps.length > MOST_STEPS) {
      throw new InputError(`this game has over ${grouped(MOST_STEPS)} steps, too many for a page. Use replay`);
    }
    this.#dice = diceAfter(this.#step.events, this.#dice);
    const scene = sceneOf(
      (seat) => match.view(seat),
      () => true,
      this.#dice,
    );
    const changed = Object.entries(scene).filter(([field, value]) => {
      const [before, now] = [this.#shown.get(field), JSON.stringify(value)];
      this.#shown.set(field, now);
      return now !== before;
    });
    this.steps.push({ ...this.#step, changes: Object.fromEntries(changed) });
    this.#step = { events: [] };
  }
}
