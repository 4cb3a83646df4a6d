/** Kills a process that leads its own group, and so its children too. It may have ended already. */
export function killGroup(pid: number): void {
  try {
    process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
  } catch {
    // Nothing is left to kill.
  }
}
