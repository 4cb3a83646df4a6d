import type { PlayOptions } from '../../../ui/front.js';
import { InputEnded, Quit, type Terminal } from '../../../ui/terminal/terminal.js';
import type { Session } from '../session/session.js';
import { playMatch } from './match.js';
import { Opening } from './opening.js';
import { rescue } from './saving.js';

export async function play(options: PlayOptions): Promise<void> {
  const session = await new Opening(options).session();
  await playOrRescue(options.terminal, session);
  await options.onFinish(session.result());
}

/** Unless the person chose to leave, or a script has run out, a match that is cut short is kept. */
async function playOrRescue(terminal: Terminal, session: Session): Promise<void> {
  const keep = (): void => rescue(terminal, session);
  // A user's agent may end the process, and a lost terminal does.
  if (terminal.interactive) process.once('exit', keep);
  try {
    await playMatch(terminal, session);
  } catch (error) {
    const scriptEnded = error instanceof InputEnded && !error.interrupted && !terminal.interactive;
    if (!(error instanceof Quit || scriptEnded)) keep();
    throw error;
  } finally {
    process.off('exit', keep);
    session.close();
  }
}
