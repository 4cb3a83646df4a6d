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
import type { LogEntry, Save } from './save.js';
import { MAX_ROUND } from './save.js';
import { Words } from './words.js';

/**
 * A save from a file's text. `fallback` is what it is played with if it has none of our own lines, and what is `set`
 * counts for more than the settings of either.
 */
export function parseSave(
  text: string,
  source: string,
  fallback: NimonspoliSetup,
  set: Values = {},
): { save: Save; warnings: string[] } {
  const extras = readExtras(text, source);
  const overrides = readSet((extras ?? fallback).board, set);
  const words = new Words(text, source);
  const read = (from: Words): Save => readRecords(from, extras, fallback, overrides);
  try {
    return { save: read(words), warnings: words.warnings };
  } catch (error) {
    for (const kind of words.overrun) refuseExtraFields(new Words(text, source, kind), kind, read, words.line);
    throw error;
  }
}

/**
 * Records may share a line, so a field too many shows only as a wrong word further on, at `failedAt`. It was the cause
 * if the file reads well beyond that line without it.
 */
function refuseExtraFields(words: Words, kind: string, read: (words: Words) => Save, failedAt: number): void {
  try {
    read(words);
  } catch {
    if (words.line <= failedAt + 1) return;
  }
  const { source, dropped } = words;
  if (dropped === undefined) return;
  const cause = `the record has more fields than the format: ${quoted(dropped.text, 30)} follows ${kind}`;
  refuse({ source, line: dropped.line }, 'badRow', cause);
}

function readRecords(words: Words, extras: Extras | undefined, fallback: NimonspoliSetup, overrides: Values): Save {
  const { board, settings } = withValues(extras ?? fallback, overrides);
  const { round, MAX_TURN } = readRounds(words, overrides);
  const listed = readPlayers(words, board, extras?.players);
  const { seats, current } = readTurnOrder(words, listed);
  const holdings = readHoldings(words, board, seats).map((holding) => withFreeze(holding, seats));
  const saved = { players: seats.map(positionOf), deck: readDeck(words), discards: extras?.discards ?? [] };
  const cards = fitCards(words, saved, extras?.settings ?? defaultsOf(SETTINGS), settings);
  const pot = settings.parkingPot ? extras?.pot : 0;
  const log = readLog(words);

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

function readRounds(words: Words, overrides: Partial<Settings>): { round: number; MAX_TURN: number } {
  if (words.atEnd) words.refuse('missing', 'not a save: the file is empty');
  if (!/^[-+]?\d+$/.test(words.peek())) {
    const first = quoted(words.word('the round'), 30);
    words.refuse('foreign', `not a save in the assignment's format, which starts with the round: this has ${first}`);
  }
  const round = words.whole('the round', 0, MAX_ROUND);
  const written = words.whole('MAX_TURN', -MAX_AMOUNT, MAX_AMOUNT);
  words.endRecord('MAX_TURN');
  const { MAX_TURN = written } = overrides;
  if (round === 0) words.warn('rounds count from 1, so round 0 is read as round 1');
  if (MAX_TURN >= 1 && round > MAX_TURN) words.warn(`round ${round} is past MAX_TURN, so the game ends with it`);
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

function readLog(words: Words): LogEntry[] {
  const field = (what: string): string => {
    if (words.atLineEnd) words.refuse('missing', `a log entry is one line, and this one lacks its ${what}`);
    return printable(words.word(what));
  };
  const log = words.list('log entries', 0, MAX_ROUND, () => ({
    round: words.whole("a log entry's round", 0, MAX_ROUND),
    player: field('player'),
    type: field('type'),
    detail: printable(words.restOfLine().replaceAll('\t', ' ')),
  }));
  if (!words.atEnd) words.refuseWord('badCount', `${quoted(words.word('more'))} follows the end of the log`);
  return log;
}
