import type { Event } from '../../engine/nimonspoli/events.js';
import type { NimonspoliSetup } from '../../engine/nimonspoli/rules.js';
import type { Front } from '../../ui/front.js';
import { layoutOf } from './export.js';
import { mapOf } from './map.js';
import { Wording } from './messages/wording.js';
import { markName, tell } from './terminal/narrator.js';
import { openScenes } from './web/scene.js';

export const front: Front<Event> = {
  map: mapOf,
  layout: layoutOf,
  scenes: openScenes,
  endings: { id: { limit: 'batas putaran', last: 'tinggal satu pemain', capped: 'dihentikan' } },
  hasSaves: true,
  narrator(setup, names, lang) {
    const words = new Wording(setup as NimonspoliSetup, names, lang, markName);
    return (event) => tell(words, event, true);
  },
  // Loaded apart, since a replay needs none of it.
  coach: async () => new (await import('./coach.js')).NimonspoliCoach(),
  play: async (options) => (await import('./terminal/match.js')).play(options),
  serve: async (options) => (await import('./web/server/service.js')).MatchService.open(options),
};
