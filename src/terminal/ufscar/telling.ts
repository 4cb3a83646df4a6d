import type { Event } from '../../engine/ufscar/events.js';
import type { Language } from '../../messages/language.js';
import { Wording } from '../../messages/ufscar/wording.js';
import { printable } from '../../support/text.js';
import { seatColour } from '../colour.js';
import { heading } from '../layout.js';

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
