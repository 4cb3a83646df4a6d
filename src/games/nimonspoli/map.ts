import type { Setup } from '../../engine/game.js';
import { type Board, isProperty } from '../../engine/nimonspoli/board.js';
import type { Event } from '../../engine/nimonspoli/events.js';
import { type BoardMap, GROUP_COLOURS, type MapTile, type Takings } from '../../ui/report/map.js';
import { colourAt } from '../../ui/report/svg.js';
import { knownColour } from './messages/colours.js';

export function mapOf(setup: Setup): BoardMap<Event> {
  const board = setup.board as Board;
  const jail = board.tiles.findIndex(({ type }) => type === 'jail');
  return { tiles: tilesOf(board), currency: 'M', watch: (takings) => watch(takings, jail) };
}

function tilesOf({ tiles }: Board): MapTile[] {
  const words = [...new Set(tiles.map(({ colour }) => colour))];
  return tiles.map((tile) => {
    const printed = { name: tile.name.replaceAll('_', ' '), code: tile.code };
    if (tile.type !== 'street') return isProperty(tile) ? { ...printed, property: 'free' } : printed;
    const known = knownColour(tile.colour);
    const colour = known ? GROUP_COLOURS[known] : colourAt(words.indexOf(tile.colour));
    return { ...printed, property: 'bought', colour };
  });
}

function watch(takings: readonly Takings[], jail: number): (event: Event) => void {
  /** The tile whose rent is due. The event that settles it does not name it. */
  let due: Takings | undefined;
  const settle = (amount: number): void => {
    if (due !== undefined) due.rent += amount;
    due = undefined;
  };
  return (event) => {
    switch (event.type) {
      case 'moved':
        // A tile does nothing to one who is dragged onto it.
        if (event.cause !== 'lasso') takings[event.to].landings++;
        break;
      case 'jailed':
        takings[jail].landings++;
        break;
      case 'bought':
      case 'auctionWon':
      case 'built':
        takings[event.tile].spent += event.amount;
        break;
      case 'rentDue':
        due = takings[event.tile];
        break;
      case 'paid':
        settle(event.amount);
        break;
      case 'bankrupt':
        settle(event.cash);
        break;
      case 'shielded':
        settle(0);
        break;
    }
  };
}
