import type { Observer, Setup } from '../../engine/game.js';
import { type Board, isProperty } from '../../engine/nimonspoli/board.js';
import { CARD_KINDS, CARDS } from '../../engine/nimonspoli/cards.js';
import type { Event } from '../../engine/nimonspoli/events.js';
import type { NimonspoliSetup } from '../../engine/nimonspoli/rules.js';
import type { BoardMap, Books, MapTile } from '../../sim/analysis/books.js';
import { colourAt, GROUP_COLOURS } from '../../ui/report/svg.js';
import { knownColour } from './messages/terms.js';
import { watchPayments } from './payments.js';

/** A player who is dragged to a tile has not landed on it. */
const DRAGGING: readonly string[] = CARD_KINDS.filter((kind) => CARDS[kind].drags);

export function mapOf(setup: Setup): BoardMap<Event> {
  const { board } = setup as NimonspoliSetup;
  return { tiles: tilesOf(board), currency: 'M', watch: (books) => watch(setup as NimonspoliSetup, books) };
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

function watch({ board, position }: NimonspoliSetup, books: Books): Observer<Event> {
  const jail = board.tiles.findIndex(({ type }) => type === 'jail');
  const playing = [...books.accounts.keys()].filter((seat) => !position?.players[seat].out);
  const enterPayments = watchPayments(playing, books.pay);
  return (event) => {
    enterPayments(event);
    switch (event.type) {
      case 'moved':
        if (!DRAGGING.includes(event.cause)) books.land(event.to);
        return;
      case 'jailed':
        return books.land(jail);
      case 'drew':
        return books.card(event.seat, event.card.kind, 'drawn');
      case 'usedCard':
        return books.card(event.seat, event.card.kind, 'used');
      case 'discarded':
        return books.card(event.seat, event.card.kind, 'dropped');
    }
  };
}
