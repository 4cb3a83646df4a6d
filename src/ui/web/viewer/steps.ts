import { stripVTControlCharacters } from 'node:util';
import { type GameEvent, type Match, NOBODY } from '../../../engine/game.js';
import type { Replays, ReplayThread } from '../../../sim/analysis/tasks.js';
import type { Fault } from '../../../sim/plan/job.js';
import type { Heartbeat } from '../../../sim/play/heartbeat.js';
import type { Listener } from '../../../sim/play/referee.js';
import { resultOf } from '../../../sim/play/results.js';
import type { Front } from '../../front.js';
import type { Language } from '../../messages/language.js';
import { isTold, narratorOf } from '../../narration.js';
import type { Step } from './protocol.js';

export type ViewerTasks = ReturnType<typeof viewerTasks>;

export function viewerTasks(thread: ReplayThread<Front>) {
  return {
    /** One game's steps as JSON, which the server passes on unread. */
    async steps(asked: Replays & { lang: Language }, heartbeat: Heartbeat): Promise<string> {
      const steps: Step[] = [];
      await thread.play(asked, heartbeat, (stored, run, front) => {
        const lines: string[] = [];
        const scenes = front?.scenes?.();
        const say = (line: string): void => void lines.push(stripVTControlCharacters(line));
        const narrator = scenes ? undefined : narratorOf(run, front, stored, asked.lang, say);
        const changesOf = changeFinder();
        const show: Show = (match, events) =>
          scenes ? { changes: changesOf(scenes(match, events)) } : { lines: lines.splice(0) };
        return stepListener(steps, stored.faults, show, narrator);
      });
      return JSON.stringify(steps);
    },
  };
}

type Show = (match: Match, events: readonly GameEvent[]) => Pick<Step, 'changes' | 'lines'>;

function stepListener(steps: Step[], forfeits: readonly Fault[], show: Show, narrator?: Listener): Listener {
  let events: GameEvent[] = [];
  let faults: Step['faults'];
  let decided: Pick<Step, 'seat' | 'reason'> = {};
  return {
    event(event) {
      if (isTold(event, forfeits)) events.push(event);
      narrator?.event?.(event);
    },
    decision(seat, action, reason) {
      decided = { seat, reason };
      narrator?.decision?.(seat, action, undefined);
    },
    fault({ seat, kind, message }) {
      faults = [...(faults ?? []), { seat, kind, message }];
    },
    position(match) {
      const outcome = match.actor === NOBODY ? resultOf(match.outcome(), forfeits) : undefined;
      steps.push({ ...decided, faults, events, outcome, ...show(match, events) });
      events = [];
      faults = undefined;
    },
  };
}

/** Gives the fields of each scene that differ from those of the one before. */
function changeFinder(): (scene: object) => object {
  const shown = new Map<string, string>();
  return (scene) =>
    Object.fromEntries(
      Object.entries(scene).filter(([field, value]) => {
        const [before, now] = [shown.get(field), JSON.stringify(value)];
        shown.set(field, now);
        return now !== before;
      }),
    );
}
