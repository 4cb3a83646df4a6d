import { isProperty, JAIL, TILES } from '../../engine/ufscar/board.js';
import type { Event } from '../../engine/ufscar/events.js';
import { type BoardMap, GROUP_COLOURS, type MapTile, type Takings } from '../../ui/report/map.js';
import { TERMS } from './messages/terms.js';

export function mapOf(): BoardMap<Event> {
  const tiles = TILES.map(
    ({ name, type, colour }, tile): MapTile => ({
      name: name || TERMS.en.tiles[type],
      property: isProperty(tile) ? 'bought' : undefined,
      colour: colour && GROUP_COLOURS[colour],
    }),
  );
  return { tiles, currency: '$', watch: (takings) => (event) => enter(takings, event) };
}

function enter(takings: readonly Takings[], event: Event): void {
  switch (event.type) {
    case 'moved':
      takings[event.to].landings++;
      break;
    case 'jailed':
      takings[JAIL].landings++;
      break;
    case 'bought':
    case 'built':
      takings[event.tile].spent += event.amount;
      break;
    case 'paid':
      if (event.charge === 'rent') takings[event.tile].rent += event.amount;
      break;
    case 'bankrupt':
      if (event.charge === 'rent') takings[event.tile].rent += event.cash;
      break;
  }
}
