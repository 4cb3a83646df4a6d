import type { GameEvent } from '../engine/game.js';
import type { Fault } from '../sim/plan/job.js';
import { asJson } from '../sim/play/recording.js';
import type { Listener } from '../sim/play/referee.js';
import type { StoredGame } from '../sim/play/replay.js';
import type { Run } from '../sim/store/manifest.js';
import { seatNames } from '../sim/store/stored-games.js';
import { printable } from '../support/text.js';
import type { Front } from './front.js';
import type { Language } from './messages/language.js';

/** A game knows nothing of forfeits, so after one it may name the wrong winner as it ends. The stored result is told instead. */
export function isTold({ type }: GameEvent, forfeits: readonly Fault[]): boolean {
  return type !== 'ended' || forfeits.length === 0;
}

/** A listener that tells a stored game line by line, with nothing hidden. A user's game is told as JSON. */
export function narratorOf(
  run: Run,
  front: Front | undefined,
  { game, faults }: StoredGame,
  lang: Language,
  say: (line: string) => void,
): Listener {
  const names = seatNames(run, game);
  const tell = front?.narrator(run.job.setup, names, lang) ?? ((event) => [printable(JSON.stringify(event))]);
  return {
    event(event) {
      if (isTold(event, faults)) for (const line of tell(event)) say(line);
    },
    decision(seat, action, reason) {
      if (reason !== undefined) say(printable(`  » ${names[seat]}: ${reason}`));
      if (front === undefined) say(printable(`${names[seat]}: ${asJson(action)}`));
    },
    fault({ seat, kind, message }) {
      say(printable(`  ! ${names[seat]} forfeits (${kind}): ${message}. ${run.kit.standIn} plays on in its place.`));
    },
  };
}
