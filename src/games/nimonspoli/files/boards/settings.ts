import { type Board, HOTEL, isProperty, MAX_AMOUNT, type Tile } from '../../../../engine/nimonspoli/board.js';
import type { NimonspoliSetup } from '../../../../engine/nimonspoli/rules.js';
import { SETTINGS } from '../../../../engine/nimonspoli/settings.js';
import type { NumberParameter, Value, Values } from '../../../../engine/parameters.js';
import { InputError } from '../../../../support/errors.js';
import type { Findings } from '../../../../support/file-faults.js';
import { grouped, quoted } from '../../../../support/text.js';
import { linesOf } from '../../../../support/text-file.js';
import { readKey, readValue, type Setting } from '../../../../support/values.js';
import type { BoardFile } from './rows.js';

// What `--set` and `rules.txt` may change: the game's settings, the numbers on a tile, and the scale of all rents.

const NAMED = { ...SETTINGS, rentScale: { default: 1, min: 0, max: 1000 } };
const AMOUNTS = ['price', 'mortgage', 'houseCost', 'hotelCost'] as const;
const RENTS = Array.from({ length: HOTEL + 1 }, (_, level) => `rent${level}`);

/** The setting that a key means, in any letter case. A tile's key is its code, a dot and a field. */
export function settingOf(board: Board, typed: string, what: string): Setting {
  const [, code, field] = /^(?!cards?\.)(.+)\.([^.]*)$/i.exec(typed) ?? [];
  if (code === undefined) {
    const key = readKey(NAMED, typed, what);
    return { key, parameter: NAMED[key as keyof typeof NAMED] };
  }
  const properties = Object.fromEntries(board.tiles.filter(isProperty).map((tile) => [tile.code, tile]));
  const tile = properties[readKey(properties, code, `property in ${quoted(typed)}`)];
  const fields = fieldsOf(tile);
  const key = readKey(fields, field, `field of ${tile.code}`);
  return { key: `${tile.code}.${key}`, parameter: fields[key] };
}

function fieldsOf(tile: Tile): Record<string, NumberParameter> {
  const amounts = AMOUNTS.slice(0, tile.type === 'street' ? undefined : 2).map((key) => [key, tile[key]] as const);
  const fields = [...amounts, ...tile.rents.map((rent, level) => [RENTS[level], rent] as const)];
  return Object.fromEntries(
    fields.map(([key, value]) => [key, { default: value, min: 0, max: MAX_AMOUNT, integer: true }]),
  );
}

/** Checks what the user set, and gives each key its own spelling. */
export function readSet(board: Board, set: Values, what = '--set key'): Values {
  const entries = Object.entries(set).map(([typed, value]) => {
    const { key, parameter } = settingOf(board, typed, what);
    return [key, readValue(parameter, value, `${key} (a ${what})`)];
  });
  return Object.fromEntries(entries);
}

/** `values` come from `readSet` or `readRules`. Setting the same again changes nothing. */
export function withValues<Changed extends NimonspoliSetup>(setup: Changed, values: Values): Changed {
  const named = Object.entries(values).filter(([key]) => Object.hasOwn(SETTINGS, key));
  const board = named.length === Object.keys(values).length ? setup.board : changedBoard(setup.board, values);
  return { ...setup, board, settings: { ...setup.settings, ...Object.fromEntries(named) } };
}

/** A board keeps the scale that its rents have been given, so that a save or a run is never scaled twice. */
function changedBoard(board: Board, values: Values): Board {
  const had = board.rentScale ?? 1;
  const scale = Number(values.rentScale ?? had);
  if (scale !== had && had !== 1) throw new InputError(`rentScale cannot become ${scale}: this game began with ${had}`);
  const scaled = (written: Value): number => {
    const rent = Math.round(Number(written) * scale);
    if (rent <= MAX_AMOUNT) return rent;
    throw new InputError(`rentScale ${scale} makes a rent of ${grouped(rent)}, and the most is ${grouped(MAX_AMOUNT)}`);
  };
  const rescaled = (rent: number): number => (scale === had ? rent : scaled(rent));
  const changedTile = (tile: Tile): Tile => {
    const given = (field: string): Value | undefined => values[`${tile.code}.${field}`];
    const rents = tile.rents.map((rent, level) => {
      const written = given(RENTS[level]);
      return written === undefined ? rescaled(rent) : scaled(written);
    });
    return { ...tile, ...Object.fromEntries(AMOUNTS.map((key) => [key, given(key) ?? tile[key]])), rents };
  };
  return {
    tiles: board.tiles.map(changedTile),
    railroadRents: board.railroadRents.map(rescaled),
    utilityFactors: board.utilityFactors.map(rescaled),
    ...(scale !== 1 && { rentScale: scale }),
  };
}

/** `KEY=VALUE`, also as it is pasted from a command line or saved by a spreadsheet, and with a remark after it. */
const RULE = /^(?:--set\s+)?["']?([^\s=:,;"']+)["']?(?:\s*[=:,;]\s*|\s+)["']?([^\s#"']+?)["']?[\s,;]*(?:#.*)?$/;
const NO_RULE = /^(#|[\s,;]*$|\W*(key|setting|option|rule)\W+value\W*$)/i;

/** The values of `rules.txt`. */
export function readRules({ source, text }: BoardFile, board: Board, findings: Findings): Values {
  const values: Record<string, Value> = {};
  for (const { line, text: rule } of linesOf(text)) {
    if (NO_RULE.test(rule)) continue;
    const [, typed, given] = RULE.exec(rule) ?? [];
    try {
      if (typed === undefined)
        throw new InputError(`a rule is KEY=VALUE, and a remark starts with #; this is ${quoted(rule)}`);
      const [[key, value]] = Object.entries(readSet(board, { [typed]: given }, 'rule'));
      if ((values[key] ?? value) !== value) throw new InputError(`${key} is set twice, to ${values[key]} and ${value}`);
      values[key] = value;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      findings.fault({ source, line }, 'badRow', error.message);
    }
  }
  return values;
}
