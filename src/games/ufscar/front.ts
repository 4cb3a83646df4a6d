import type { Event } from '../../engine/ufscar/events.js';
import type { Front } from '../../ui/front.js';
import { LAYOUT } from './export.js';
import { mapOf } from './map.js';
import { tell, wordingFor } from './terminal/listings.js';

export const front: Front<Event> = {
  map: mapOf,
  layout: () => LAYOUT,
  endings: { id: { last: 'tinggal satu pemain', monopolies: 'monopoli', hotel: 'hotel', capped: 'dihentikan' } },
  narrator(_, names, lang) {
    const words = wordingFor(names, lang);
    return (event) => tell(words, event);
  },
  play: async (options) => (await import('./terminal/play.js')).play(options),
};
