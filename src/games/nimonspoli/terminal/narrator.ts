import type { Event } from '../../../engine/nimonspoli/events.js';
import { seatColour } from '../../../ui/terminal/colour.js';
import { heading } from '../../../ui/terminal/layout.js';
import { narrate } from '../messages/narration.js';
import type { Wording } from '../messages/wording.js';

export function markName(name: string, seat: number): string {
  return seatColour(seat)(name);
}

/** An event as the screen shows it. */
export function tell(words: Wording, event: Event, showsCards: boolean): string[] {
  const line = narrate(words, event, showsCards);
  if (event.type === 'turn') return heading(line);
  if (event.type === 'ended') return ['', line];
  return [event.type === 'bid' || event.type === 'passed' ? `  ${line}` : line];
}
