// A stored run names code, and may be someone else's. This finds that code as it is today, and says whether it may run.
import { createHash } from 'node:crypto';
import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { differsFromFormat1, namedFiles } from '../../agents/external/command.js';
import { changeIn, codeFilesOf, hashOfFile, OWN_FILE, pathOf, pathOfKey } from '../../agents/external/versions.js';
import type { Kit } from '../../agents/kit.js';
import { type AgentSpec, type FileHashes, parseAgent } from '../../agents/spec.js';
import { dataFolder } from '../../support/data-folder.js';
import { printable, shellWord } from '../../support/text.js';
import type { ReplayPlan } from '../play/replay.js';
import type { Run } from './manifest.js';

/** Stored code as it is found now. */
interface Located {
  /** Where it is now. */
  readonly spec: AgentSpec;
  /** How it differs from what the run used, if it does. */
  readonly change?: string;
  readonly allowed: boolean;
}

export function locateAgent({ agents }: Kit, stored: AgentSpec, named: readonly string[] = []): Located {
  if (stored.kind !== 'builtIn') return locateCode(stored, named);
  const { source, version } = stored;
  const revision = Object.hasOwn(agents, source) ? agents[source].revision : undefined;
  const now = revision === undefined ? 'is gone' : `is now version ${revision}`;
  if (revision !== version) {
    return { spec: stored, change: `the built-in agent ${source} was version ${version}, and ${now}`, allowed: true };
  }
  // Its files are data, which needs no trust.
  const spec = [stored, { ...stored, folder: process.cwd() }].find(isUnchanged) ?? stored;
  return { spec, change: changeIn(spec), allowed: true };
}

/** Looks for a user's code where it was, then from the current folder, then at the paths that the user names. */
function locateCode(stored: AgentSpec, named: readonly string[]): Located {
  const here = { ...stored, folder: process.cwd() };
  const moved = !isThere(stored) && isThere(here);
  const own = [stored, here].find(
    (spec) => isUnchanged(spec) && (wasRun(spec, spec) || (moved && wasRun(spec, stored))),
  );
  if (own !== undefined) return { spec: own, allowed: true };

  for (const { source } of named.map(parseAgent).filter(({ kind }) => kind === stored.kind)) {
    if (stored.kind === 'exec' && source !== stored.source) continue;
    // A name means what it names from the current folder. Only if nothing is there does it mean the run's own copy.
    const spec = source === stored.source && isThere(stored) && !isThere(here) ? stored : { ...here, source };
    if (!isUnchanged(spec)) continue;
    remember(spec);
    return { spec, allowed: true };
  }
  const spec = [stored, here].find(isUnchanged) ?? (moved ? here : stored);
  return { spec, change: changeOf(spec), allowed: false };
}

function changeOf(spec: AgentSpec): string | undefined {
  if (spec.kind === 'file' && !isThere(spec)) return printable(`the file ${spec.source} is missing`);
  const old = spec.kind === 'exec' && spec.files === undefined;
  return old && differsFromFormat1(spec) ? printable(`a file of ${spec.text} has changed`) : changeIn(spec);
}

function isUnchanged(spec: AgentSpec): boolean {
  return changeOf(spec) === undefined;
}

function isThere(spec: AgentSpec): boolean {
  if (spec.kind === 'file') return existsSync(pathOf(spec));
  return Object.keys(namedFiles(spec).code).some((key) => !isAbsolute(key));
}

/** A file for each agent that this user has run, with a line for each version of its code. */
function historyOf(spec: AgentSpec): string {
  const identity = spec.kind === 'file' ? [pathOf(spec)] : [spec.folder, spec.source];
  return join(dataFolder(), 'allowed', createHash('sha256').update(JSON.stringify(identity)).digest('hex'));
}

function versionsRun(spec: AgentSpec): string[] {
  const history = historyOf(spec);
  try {
    return readFileSync(history, 'utf8').split('\n').slice(0, -1);
  } catch {
    return [];
  }
}

/** It goes by the user's own history, and not by the hashes that the run claims. `ranAs` is where the code was then. */
function wasRun(spec: AgentSpec, ranAs: AgentSpec): boolean {
  const isSame = (files: FileHashes): boolean =>
    Object.keys(ownCode(spec)).every((key) => key in files) &&
    Object.entries(files).every(([key, hash]) => hash === null || hashOfFile(pathOfKey(spec, key)) === hash);
  return versionsRun(ranAs).some((line) => {
    try {
      return isSame(JSON.parse(line));
    } catch {
      return false;
    }
  });
}

/** The code that can be found as it is now, without running any. */
function ownCode(spec: AgentSpec): FileHashes {
  return spec.kind === 'file' ? { [OWN_FILE]: hashOfFile(pathOf(spec)) } : namedFiles(spec).code;
}

/** Notes that this user has chosen to run the code. If the note cannot be kept, they will have to name it again. */
export function remember(spec: AgentSpec): void {
  const line = JSON.stringify({ ...ownCode(spec), ...codeFilesOf(spec) });
  if (versionsRun(spec).includes(line)) return;
  const history = historyOf(spec);
  try {
    mkdirSync(dirname(history), { recursive: true, mode: 0o700 });
    appendFileSync(history, `${line}\n`);
  } catch {
    // A read-only home must not stop a run.
  }
}

/** The one line that names code which may not run, and ends with the `advice` on how to allow it. */
export function howToAllow(specs: readonly AgentSpec[], advice: string): string {
  const names = specs.map(({ kind, source, text, folder = process.cwd() }) => {
    const name = kind === 'file' ? source : text;
    return folder === process.cwd() ? name : `${name} (in ${folder})`;
  });
  return printable(`you have not run ${[...new Set(names)].join(' or ')} before. If you trust it, ${advice}`);
}

function flagsFor(specs: readonly AgentSpec[], flag: '--agent' | '--game'): string {
  const words = new Set(specs.map((spec) => (spec.kind === 'file' ? pathOf(spec) : spec.text)));
  return `add ${[...words].map((word) => `${flag} ${shellWord(word)}`).join(' ')}`;
}

/** A user's game as it is today, or the line that says why it may not be loaded. */
export function locateGame(stored: AgentSpec, named: string | undefined): { spec: AgentSpec; obstacle?: string } {
  const { spec, change, allowed } = locateCode(stored, named === undefined ? [] : [named]);
  if (allowed) return { spec: { ...spec, source: pathOf(spec), folder: undefined } };
  return {
    spec: stored,
    obstacle: change === undefined ? howToAllow([spec], flagsFor([spec], '--game')) : `${change} since the run`,
  };
}

/** Finds which of a run's agents may be asked again. It runs no code. */
export function planReplay({ kit, job, manifest, named, gameObstacle }: Run): ReplayPlan {
  const located = job.agents.map((spec) => locateAgent(kit, spec, named?.agents));
  const untrusted = located.filter(({ allowed, change }) => !allowed && change === undefined).map(({ spec }) => spec);
  const obstacles = located.map(({ spec, allowed, change }) => {
    if (manifest.unrepeatable?.includes(spec.name)) {
      return printable(
        `${spec.name} is not repeatable, and actions are kept only from game ${(manifest.recordedFrom ?? 0) + 1}`,
      );
    }
    if (change !== undefined) return `${change} since the run, so its games cannot be played again`;
    return allowed ? null : howToAllow(untrusted, flagsFor(untrusted, '--agent'));
  });
  return { job: { ...job, agents: located.map(({ spec }) => spec) }, obstacles, gameObstacle };
}
