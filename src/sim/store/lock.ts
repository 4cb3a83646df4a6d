import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { codeOf, InputError } from '../../support/errors.js';
import { printable } from '../../support/text.js';
import { cannotUse, checkUnused, makeFolder } from './disk.js';

const CLAIM = /^\.lock-(\d+)-(\d+)-[\da-z]+-(.*)$/;
const HOST = hostname().replace(/[^\w.-]/g, '_');
const TOUCH_MS = 5000;
/** A process on another machine cannot be asked whether it lives, so its claim lapses when it stops touching it. */
const LAPSE_MS = 6 * TOUCH_MS;
const TRIES = 4;

/** Does work in a folder that no other process is writing. */
export async function holding<Value>(folder: string, work: () => Promise<Value>): Promise<Value> {
  const unlock = await lockFolder(folder);
  try {
    return await work();
  } finally {
    unlock();
  }
}

/** The same, in a folder that must be new or empty. It checks twice, since another process may fill it meanwhile. */
export async function holdingUnused<Value>(folder: string, work: () => Promise<Value>): Promise<Value> {
  checkUnused(folder);
  makeFolder(folder);
  return holding(folder, () => {
    checkUnused(folder);
    return work();
  });
}

/**
 * Makes this process the only writer of a folder, and returns the function that lets go. Each claimant leaves a file
 * of its own and then looks for others', so two can never both go ahead, and a dead one's claim is void at once.
 * proper-lockfile would keep a killed run from resuming until its lock had gone stale.
 */
async function lockFolder(folder: string): Promise<() => void> {
  const name = `.lock-${process.pid}-${startOf(process.pid) ?? 0}-${Math.random().toString(36).slice(2)}-${HOST}`;
  const path = join(folder, name);
  for (let tries = 1; ; tries++) {
    try {
      writeFileSync(path, '');
    } catch (error) {
      throw cannotUse(folder, error);
    }
    const rival = liveRival(folder, name);
    if (rival === undefined) break;
    rmSync(path);
    if (tries === TRIES) throw new InputError(`the folder ${printable(folder)} is in use by ${rival}`);
    // Two that came at the same moment have both stepped back.
    await sleep(Math.random() * 100);
  }
  const timer = setInterval(() => touch(path), TOUCH_MS).unref();
  return () => {
    clearInterval(timer);
    rmSync(path, { force: true });
  };
}

function liveRival(folder: string, own: string): string | undefined {
  for (const name of readdirSync(folder)) {
    const [, pid, start, host] = name.match(CLAIM) ?? [];
    if (name === own || pid === undefined) continue;
    const path = join(folder, name);
    const touched = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (host === HOST ? isRunning(Number(pid), start) : Date.now() - touched < LAPSE_MS) {
      return `process ${pid}${host === HOST ? '' : ` on ${printable(host)}`}`;
    }
    rmSync(path, { force: true });
  }
  return undefined;
}

function isRunning(pid: number, start: string): boolean {
  if (start !== '0') return startOf(pid) === start;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** On Linux, when a living process began. That tells it from a zombie, and from a later one with the same id. */
function startOf(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return fields[0] === 'Z' ? undefined : fields[19];
  } catch {
    return undefined;
  }
}

function touch(path: string): void {
  try {
    utimesSync(path, new Date(), new Date());
  } catch {
    // The folder has gone, and the next write will say so.
  }
}
