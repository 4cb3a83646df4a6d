import type { Event } from '../../engine/ufscar/events.js';
import type { Language } from '../../messages/language.js';
import { Wording } from '../../messages/ufscar/wording.js';
import { printable } from '../../support/text.js';
import { colour, seatColour } from '../colour.js';

export function wordingFor(names: readonly string[], lang: Language): Wording {
  return new Wording(
    names.map((name, seat) => seatColour(seat)(printable(name))),
    lang,
  );
}

export function tell(words: Wording, event: Event): string[] {
  const line = words.tell(event);
  if (event.type === 'turn') return ['', `${colour.dim('──')} ${line} ${colour.dim('──')}`];
  return event.type === 'ended' ? ['', line] : [line];
}
