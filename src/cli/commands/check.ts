import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { Command } from 'commander';
import { HOTEL, isProperty, type Tile } from '../../engine/nimonspoli/board.js';
import type { Holding } from '../../engine/nimonspoli/position.js';
import { BOARD_SETTINGS, SETTINGS } from '../../engine/nimonspoli/settings.js';
import { FILE_NAMES, readBoard } from '../../games/nimonspoli/files/board-folder.js';
import { handOf, statusOf } from '../../games/nimonspoli/files/saves/format.js';
import { readSave, type Save } from '../../games/nimonspoli/files/saves/index.js';
import { causeOf, InputError } from '../../support/errors.js';
import { locatePath } from '../../support/package.js';
import { formatTable } from '../../support/table.js';
import { grouped, plural, printable } from '../../support/text.js';
import { notEmpty, option } from '../options.js';
import { print, printJson, warn } from '../output.js';

interface Options {
  config?: string;
  json?: boolean;
}

export function define(command: Command): void {
  command
    .argument('<path>', 'a board folder, or a save', notEmpty('the path'))
    .addOption(option.config())
    .addOption(option.json())
    .action((path: string, options: Options) => (isFolder(path) ? checkBoard : checkSave)(path, options));
}

function isFolder(path: string): boolean {
  try {
    return statSync(locatePath(path)).isDirectory();
  } catch (error) {
    throw new InputError(`cannot read ${printable(path)}: ${causeOf(error)}`);
  }
}

function checkBoard(dir: string, { config, json }: Options): void {
  if (config !== undefined) throw new InputError(`--config gives a save its board, but ${printable(dir)} is a folder`);
  const { board, settings, warnings } = readBoard(dir);
  for (const warning of warnings) warn(warning);
  if (json) {
    const { tiles, railroadRents, utilityFactors } = board;
    printJson({ kind: 'board', tiles, railroadRents, utilityFactors, settings, warnings });
    return;
  }
  const properties = board.tiles.filter(isProperty).length;
  print(`A board of ${plural(board.tiles.length, 'tile')}, ${properties} of them properties.\n`);
  const heading = ['#', 'Code', 'Name', 'Type', 'Colour', 'Price', 'Mortgage', 'House', 'Hotel', 'Rents'];
  print(formatTable([heading, ...board.tiles.map(tileRow)], 'rllllrrrrl'));
  const values = Object.entries(settings).filter(
    ([key, value]) => key in BOARD_SETTINGS || value !== SETTINGS[key as keyof typeof SETTINGS].default,
  );
  print(`\nRailroad rents: ${board.railroadRents.join(' ') || 'none'}`);
  print(`Utility factors: ${board.utilityFactors.join(' ') || 'none'}`);
  print(`Settings: ${values.map(([key, value]) => `${key}=${value}`).join(' ')}`);
}

function tileRow(tile: Tile, at: number): string[] {
  const { code, name, type, colour, price, mortgage, houseCost, hotelCost, rents } = tile;
  const start = [String(at + 1), code, name, type];
  if (!isProperty(tile)) return start;
  if (type !== 'street') return [...start, '', String(price), String(mortgage)];
  return [...start, colour, ...[price, mortgage, houseCost, hotelCost].map(String), rents.join(' ')];
}

function checkSave(path: string, { config, json }: Options): void {
  const { save, warnings } = openSave(path, config);
  for (const warning of warnings) warn(warning);
  const { setup, position, names, listed } = save;
  const players = listed.map((seat) => {
    const player = position.players[seat];
    const tile = setup.board.tiles[player.tile].code;
    return { name: names[seat], cash: player.cash, tile, status: statusOf(player), hand: handOf(player) };
  });
  const current = names[position.current];
  if (json) {
    printJson({ kind: 'save', round: position.round, players, order: names, current, warnings });
    return;
  }
  const limit = setup.settings.MAX_TURN >= 1 ? `of ${setup.settings.MAX_TURN}` : 'with no limit';
  print(`A save in round ${position.round} ${limit}, on a board of ${setup.board.tiles.length} tiles.`);
  print(`${current} is to play. The turn order is ${names.join(', ')}.\n`);
  const rows = players.map(({ name, cash, tile, status, hand }, at) => {
    const agent = save.agents[listed[at]];
    return [agent === undefined ? name : `${name} (COM: ${agent})`, `M${grouped(cash)}`, tile, status, hand.join(', ')];
  });
  print(formatTable([['Player', 'Cash', 'Tile', 'Status', 'Hand'], ...rows], 'lr'));
  const deeds = position.holdings.map((holding) => holdingRow(holding, save));
  print(
    `\n${deeds.length === 0 ? 'The Bank has every property.' : formatTable([['Property', 'Owner', 'State'], ...deeds])}`,
  );
  const piles = `${plural(position.deck.length, 'card')} in the deck and ${position.discards.length} discarded`;
  print(`\n${piles}; ${plural(save.log.length, 'line')} in the log.`);
}

function openSave(path: string, config: string | undefined): ReturnType<typeof readSave> {
  const { warnings: aboutBoard, ...fallback } = readBoard(config);
  try {
    const { save, warnings } = readSave(path, fallback);
    if (save.setup.board === fallback.board) return { save, warnings: [...aboutBoard, ...warnings] };
    const unused = config === undefined ? [] : [`${printable(path)} holds its own board, so --config is not used`];
    return { save, warnings: [...unused, ...warnings] };
  } catch (error) {
    if (!FILE_NAMES.some((name) => name === basename(path).toLowerCase())) throw error;
    const advice = `If this is one of a board's files, check its folder: ${printable(dirname(path))}`;
    throw new InputError(`${(error as Error).message}\n${advice}`);
  }
}

function holdingRow({ tile, owner, mortgaged, level, multiplier, festivalTurns }: Holding, save: Save): string[] {
  const { code, name } = save.setup.board.tiles[tile];
  const state = [
    mortgaged && 'mortgaged',
    level > 0 && (level === HOTEL ? 'a hotel' : plural(level, 'house')),
    festivalTurns > 0 && `festival x${multiplier} for ${plural(festivalTurns, 'turn')}`,
  ];
  return [`${name} (${code})`, save.names[owner], state.filter(Boolean).join(', ')];
}
