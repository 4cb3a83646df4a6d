import type { CardKind } from '../../../../engine/nimonspoli/cards.js';
import type { Position } from '../../../../engine/nimonspoli/position.js';
import type { NimonspoliSetup } from '../../../../engine/nimonspoli/rules.js';

export interface LogEntry {
  round: number;
  /** A name, or SYSTEM. */
  player: string;
  type: string;
  detail: string;
}

/** A match at the start of a turn, after the card draw. */
export interface Save {
  /** The board and the settings, with no position. */
  setup: NimonspoliSetup;
  position: Position;
  /** By seat, which is turn order. */
  names: string[];
  /** The seats, in the order that the file lists the players. */
  listed: number[];
  /** By seat, a COM's agent as text. Anyone may have written a save, so this is no licence to run a file or program. */
  agents: (string | undefined)[];
  luck?: { key: number; drawn: number[] };
  /** Set dice or hints were used. */
  unranked?: boolean;
  log: LogEntry[];
}

export const BANK_NAME = 'BANK';
export const SYSTEM_NAME = 'SYSTEM';

export const CARD_NAMES: Record<CardKind, string> = {
  move: 'MoveCard',
  discount: 'DiscountCard',
  shield: 'ShieldCard',
  teleport: 'TeleportCard',
  lasso: 'LassoCard',
  demolition: 'DemolitionCard',
  swap: 'SwapCard',
  freeze: 'FreezeCard',
};
/** The first is the one that is written. */
export const JAIL_CARD_NAMES = ['GetOutOfJailCard', 'FreedomCard'] as const;
