import { NOBODY } from '../../../engine/game.js';
import type { Event } from '../../../engine/rps/rules.js';
import { printable } from '../../../support/text.js';
import type { Language } from '../../../ui/messages/language.js';
import { seatColour } from '../../../ui/terminal/colour.js';
import { RPS } from '../messages.js';

export function narrator(names: readonly string[], lang: Language): (event: Event) => string[] {
  const words = RPS[lang];
  const shown = names.map((name, seat) => seatColour(seat)(printable(name)));
  return (event) => {
    const { winner, taken } = event;
    if (event.type === 'ended') {
      return [winner === NOBODY ? words.drawn(taken[0]) : words.wins(shown[winner], taken[winner], taken[1 - winner])];
    }
    const [first, second] = event.hands.map((hand) => words.hands[hand]);
    const result = winner === NOBODY ? words.tie : words.takes(shown[winner]);
    const score = words.score(`${shown[0]} ${taken[0]}, ${shown[1]} ${taken[1]}`);
    return [words.thrown(event.round, shown[0], first, shown[1], second), `${result} ${score}`];
  };
}
