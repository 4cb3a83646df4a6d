import { relocate } from '../../agents/external/locate.js';
import { builtIn } from '../../agents/roster.js';
import type { AgentSpec } from '../../agents/spec.js';
import { messageOf } from '../../support/errors.js';
import type { ReplayPlan } from '../play/replay.js';
import type { Run } from './manifest.js';

/** One of a run's agents as it is today, and how it differs from what the run used, if it does. */
export function agentToday({ kit }: Run, spec: AgentSpec): { spec: AgentSpec; change?: string } {
  if (spec.kind === 'builtIn') {
    const version = builtIn(kit, spec.source).revision;
    const change = `the built-in agent ${spec.source} was version ${spec.version}, and is now version ${version}`;
    return { spec, change: version === spec.version ? undefined : change };
  }
  const found = relocate(spec);
  const what = spec.kind === 'file' ? `the file ${spec.source}` : `a file of ${spec.text}`;
  return { spec: found, change: found.hash === spec.hash ? undefined : `${what} has changed` };
}

/** Finds which of a run's agents may be asked again. It runs no code. */
export function planReplay(run: Run): ReplayPlan {
  const today = run.job.agents.map((spec) => {
    try {
      return agentToday(run, spec);
    } catch (error) {
      return { spec, change: messageOf(error) };
    }
  });
  const job = { ...run.job, agents: today.map(({ spec }) => spec) };
  return { job, obstacles: today.map(({ change }) => change ?? null) };
}
