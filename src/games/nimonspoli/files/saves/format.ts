import { HOTEL, isProperty, type Tile } from '../../../../engine/nimonspoli/board.js';
import type { Card } from '../../../../engine/nimonspoli/cards.js';
import { FORCED_FINE_TURN } from '../../../../engine/nimonspoli/jail.js';
import type { Holding, PlayerPosition } from '../../../../engine/nimonspoli/position.js';
import { printable } from '../../../../support/text.js';
import { formatExtras } from './extras.js';
import { BANK_NAME, CARD_NAMES, JAIL_CARD_NAMES, type LogEntry, type Save, valueLimit } from './save.js';

/** The assignment's format, and then our own lines, which other programs take for comments or never reach. */
export function formatSave(save: Save): string {
  const { setup, position, names, listed, log } = save;
  const { tiles } = setup.board;
  const properties = tiles.flatMap((tile, at) => {
    const holding = position.holdings.find((held) => held.tile === at);
    return isProperty(tile) ? [propertyLine(tile, holding, names)] : [];
  });
  const lines = [
    `${position.round} ${setup.settings.MAX_TURN}`,
    listed.length,
    ...listed.flatMap((seat) => playerLines(names[seat], position.players[seat], tiles)),
    names.join(' '),
    names[position.current],
    ...counted(properties),
    ...counted(position.deck.map((kind) => CARD_NAMES[kind])),
    ...counted(log.map(logLine)),
    ...formatExtras(save),
  ];
  return `${lines.join('\n')}\n`;
}

function counted(lines: readonly string[]): string[] {
  return [String(lines.length), ...lines];
}

export function statusOf({ out, jailTurn }: PlayerPosition): string {
  return out !== 0 ? 'BANKRUPT' : jailTurn === 0 ? 'ACTIVE' : `JAILED_${jailTurn}`;
}

export function handOf({ hand, jailCards }: PlayerPosition): string[] {
  return [...hand.map(cardText), ...Array<string>(jailCards).fill(JAIL_CARD_NAMES[0])];
}

function cardText({ kind, value }: Card): string {
  return valueLimit(kind) === 0 ? CARD_NAMES[kind] : `${CARD_NAMES[kind]} ${value}`;
}

function playerLines(name: string, player: PlayerPosition, tiles: readonly Tile[]): string[] {
  // Other programs know no fourth turn in jail, and expect a duration after a discount.
  const status = statusOf({ ...player, jailTurn: Math.min(player.jailTurn, FORCED_FINE_TURN - 1) });
  const cards = handOf(player).map((card) => (card.startsWith(CARD_NAMES.discount) ? `${card} 1` : card));
  return [`${name} ${player.cash} ${tiles[player.tile].code} ${status}`, ...counted(cards)];
}

function propertyLine({ code, type }: Tile, holding: Holding | undefined, names: readonly string[]): string {
  if (holding === undefined) return `${code} ${type} ${BANK_NAME} BANK 1 0 0`;
  const { owner, mortgaged, multiplier, festivalTurns, level } = holding;
  const status = mortgaged ? 'MORTGAGED' : 'OWNED';
  return `${code} ${type} ${names[owner]} ${status} ${multiplier} ${festivalTurns} ${level === HOTEL ? 'H' : level}`;
}

function logLine({ round, player, type, detail }: LogEntry): string {
  return printable(`${round} ${player} ${type} ${detail}`).trimEnd();
}
