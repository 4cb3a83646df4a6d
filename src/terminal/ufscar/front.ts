import type { Event } from '../../engine/ufscar/events.js';
import type { Front } from '../front.js';
import { tell, wordingFor } from './telling.js';

export const front: Front<Event> = {
  narrator(_, names, lang) {
    const words = wordingFor(names, lang);
    return (event) => tell(words, event);
  },
  play: async (options) => (await import('./play.js')).play(options),
};
