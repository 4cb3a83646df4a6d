import { join, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import { inspect } from 'node:util';
import { faultKindOf } from '../../agents/fault.js';
import type { Refusal } from '../../engine/game.js';
import { messageOf } from '../../support/errors.js';
import { packagePath } from '../../support/package.js';
import type { Fault } from '../plan/job.js';
import { throwsWhenRead } from './reading.js';

export type Cause = Pick<Fault, 'kind' | 'message' | 'stack'>;

const MAX_MESSAGE = 1000;
const DIST = packagePath('dist');
const OUR_CODE = [DIST + sep, `${pathToFileURL(DIST)}/`, 'node:internal', join('node_modules', 'piscina')];

export function causeOfThrow(thrown: unknown): Cause {
  const stack = (thrown as Error | null | undefined)?.stack;
  const frames = typeof stack === 'string' ? stack.split('\n').filter((line) => /^\s+at /.test(line)) : [];
  const own = frames.filter((frame) => !OUR_CODE.some((ours) => frame.includes(ours))).map((frame) => frame.trim());
  return {
    kind: faultKindOf(thrown),
    message: messageOf(thrown).slice(0, MAX_MESSAGE),
    stack: own.length > 0 ? own.join('\n') : undefined,
  };
}

/** The game has thrown on an action. Unless a getter of the action is why, the fault is the game's, and is thrown on. */
export function causeOfBadGetter(action: unknown, thrown: unknown): Cause {
  if (!throwsWhenRead(action)) throw thrown;
  return causeOfThrow(thrown);
}

export function causeOfRefusal(action: unknown, refusal: Refusal): Cause {
  const shown = inspect(action, { depth: 1, breakLength: Infinity }).slice(0, MAX_MESSAGE);
  return refusal === 'stalled'
    ? { kind: 'stalled', message: `it never ended its turn; its last action was ${shown}` }
    : { kind: 'illegal', message: `${shown} was refused: ${refusal}` };
}
