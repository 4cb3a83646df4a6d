/** Whether a child gets its own process group. Ctrl-C then does not reach it, and its children can be ended with it. */
export const OWN_GROUP = process.platform !== 'win32';

/** How long an agent's program has to finish, once its input has ended. */
export const GRACE_MS = 2000;

/**
 * On this broadcast channel, threads tell of each agent's program that starts or ends, so that none outlives its
 * thread. The message 'close' asks them to close their programs.
 */
export const PROGRAMS_CHANNEL = 'nimonspoli programs';

export interface ProgramStatus {
  readonly thread: number;
  readonly pid: number;
  readonly running: boolean;
}

/** Kills a process that leads its own group, and so its children too. It may have ended already. */
export function killGroup(pid: number): void {
  try {
    process.kill(OWN_GROUP ? -pid : pid, 'SIGKILL');
  } catch {
    // Nothing is left to kill.
  }
}
