import { MAX_AMOUNT } from '../../../../engine/nimonspoli/board.js';
import type { Holding, PlayerPosition } from '../../../../engine/nimonspoli/position.js';
import type { NimonspoliSetup } from '../../../../engine/nimonspoli/rules.js';
import { SETTINGS, type Settings } from '../../../../engine/nimonspoli/settings.js';
import { defaultsOf, type Values } from '../../../../engine/parameters.js';
import { refuse } from '../../../../support/file-faults.js';
import { printable, quoted } from '../../../../support/text.js';
import { readSet, withValues } from '../boards/settings.js';
import { fitCards, readDeck } from './cards.js';
import { type Extras, readExtras } from './extras.js';
import { readHoldings, readPlayers, readTurnOrder, type SavedPlayer } from './players.js';
import { SaveReader } from './reader.js';
import { type LogEntry, MAX_ROUND, type Save } from './save.js';

/**
 * A save from a file's text. `fallback` is what it is played with if it has none of our own lines, and what is `set`
 * overrides the settings of either.
 */
export function parseSave(
  text: string,
  source: string,
  fallback: NimonspoliSetup,
  set: Values = {},
): { save: Save; warnings: string[] } {
  const extras = readExtras(text, source);
  const overrides = readSet((extras ?? fallback).board, set);
  const reader = new SaveReader(text, source);
  const read = (from: SaveReader): Save => readRecords(from, extras, fallback, overrides);
  try {
    return { save: read(reader), warnings: reader.warnings };
  } catch (error) {
    for (const kind of reader.overrun) refuseExtraFields(new SaveReader(text, source, kind), kind, read, reader.line);
    throw error;
  }
}

/**
 * Records may share a line, so a field too many shows only as a wrong word further on, at `failedAt`. It was the cause
 * if the file reads well beyond that line without it.
 */
function refuseExtraFields(
  reader: SaveReader,
  kind: string,
  read: (reader: SaveReader) => Save,
  failedAt: number,
): void {
  try {
    read(reader);
  } catch {
    if (reader.line <= failedAt + 1) return;
  }
  const { source, dropped } = reader;
  if (dropped === undefined) return;
  const cause = `the record has more fields than the format: ${quoted(dropped.text, 30)} follows ${kind}`;
  refuse({ source, line: dropped.line }, 'badRow', cause);
}

function readRecords(
  reader: SaveReader,
  extras: Extras | undefined,
  fallback: NimonspoliSetup,
  overrides: Values,
): Save {
  const { board, settings } = withValues(extras ?? fallback, overrides);
  const { round, MAX_TURN } = readRounds(reader, overrides);
  const listed = readPlayers(reader, board, extras?.players);
  const { seats, current } = readTurnOrder(reader, listed);
  const holdings = readHoldings(reader, board, seats).map((holding) => withFreeze(holding, seats));
  const saved = { players: seats.map(positionOf), deck: readDeck(reader), discards: extras?.discards ?? [] };
  const cards = fitCards(reader, saved, extras?.settings ?? defaultsOf(SETTINGS), settings);
  const pot = settings.parkingPot ? extras?.pot : 0;
  const log = readLog(reader);

  return {
    setup: { board, settings: { ...settings, MAX_TURN }, ...(fallback.attended && { attended: true }) },
    position: { round, current, ...cards, holdings, ...(pot ? { pot } : {}) },
    names: seats.map(({ name }) => name),
    listed: listed.map((player) => seats.indexOf(player)),
    agents: seats.map(({ agent }) => agent),
    ...(extras?.luck && { luck: extras.luck }),
    ...(extras?.match && { match: extras.match }),
    ...(extras?.unranked && { unranked: true }),
    log,
  };
}

function readRounds(reader: SaveReader, overrides: Partial<Settings>): { round: number; MAX_TURN: number } {
  if (reader.atEnd) reader.refuse('missing', 'not a save: the file is empty');
  if (!/^[-+]?\d+$/.test(reader.peek())) {
    const first = quoted(reader.word('the round'), 30);
    reader.refuse('foreign', `not a save in the assignment's format, which starts with the round: this has ${first}`);
  }
  const round = reader.whole('the round', 0, MAX_ROUND);
  const written = reader.whole('MAX_TURN', -MAX_AMOUNT, MAX_AMOUNT);
  reader.endRecord('MAX_TURN');
  const { MAX_TURN = written } = overrides;
  if (round === 0) reader.warn('rounds count from 1, so round 0 is read as round 1');
  if (MAX_TURN >= 1 && round > MAX_TURN) reader.warn(`round ${round} is past MAX_TURN, so the game ends with it`);
  return { round: Math.max(round, 1), MAX_TURN };
}

function positionOf({ cash, tile, jailTurn, jailCards, out, hand }: SavedPlayer): PlayerPosition {
  return { cash, tile, jailTurn, jailCards, out, hand };
}

/** A freeze ends if an edit has taken its property or its player out of the game. */
function withFreeze(holding: Holding, seats: readonly SavedPlayer[]): Holding {
  const frozenBy = seats.findIndex(({ out, freezing }) => out === 0 && freezing === holding.tile);
  return frozenBy === -1 ? holding : { ...holding, frozenBy };
}

function readLog(reader: SaveReader): LogEntry[] {
  const field = (what: string): string => {
    if (reader.atLineEnd) reader.refuse('missing', `a log entry is one line, and this one lacks its ${what}`);
    return printable(reader.word(what));
  };
  const log = reader.list('log entries', 0, MAX_ROUND, () => ({
    round: reader.whole("a log entry's round", 0, MAX_ROUND),
    player: field('player'),
    type: field('type'),
    detail: printable(reader.restOfLine().replaceAll('\t', ' ')),
  }));
  if (!reader.atEnd) reader.refuseWord('badCount', `${quoted(reader.word('more'))} follows the end of the log`);
  return log;
}
