import type { Event } from '../../engine/nimonspoli/events.js';
import type { NimonspoliSetup } from '../../engine/nimonspoli/rules.js';
import { Wording } from '../../messages/nimonspoli/wording.js';
import type { Front } from '../front.js';
import { markName, tell } from './telling.js';

export const front: Front<Event> = {
  hasSaves: true,
  narrator(setup, names, lang) {
    const words = new Wording(setup as NimonspoliSetup, names, lang, markName);
    return (event) => tell(words, event, true);
  },
  // Loaded apart, since a replay needs none of it.
  play: async (options) => (await import('./play.js')).play(options),
};
