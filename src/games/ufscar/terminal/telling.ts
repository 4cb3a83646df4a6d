import type { Event } from '../../../engine/ufscar/events.js';
import { printable } from '../../../support/text.js';
import type { Language } from '../../../ui/messages/language.js';
import { seatColour } from '../../../ui/terminal/colour.js';
import { heading } from '../../../ui/terminal/layout.js';
import { Wording } from '../messages/wording.js';

export function wordingFor(names: readonly string[], lang: Language): Wording {
  return new Wording(
    names.map((name, seat) => seatColour(seat)(printable(name))),
    lang,
  );
}

export function tell(words: Wording, event: Event): string[] {
  const line = words.tell(event);
  if (event.type === 'turn') return heading(line);
  return event.type === 'ended' ? ['', line] : [line];
}
