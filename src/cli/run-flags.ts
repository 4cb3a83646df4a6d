import { type Command, Option } from 'commander';
import { splitAgents } from '../agents/spec.js';
import type { NumberParameter } from '../engine/parameters.js';
import { WORKERS } from '../sim/executors/executor.js';
import { GAMES, TIMEOUT } from '../sim/plan/plan.js';
import { notEmpty, numberOption, option, wholeNumber } from './options.js';

/** The flags of every command that plays many games. */
export function addRunFlags(command: Command): Command {
  return command
    .addOption(gameOption())
    .addOption(option.config())
    .addOption(option.set())
    .addOption(option.seed())
    .addOption(workersOption())
    .addOption(timeoutOption())
    .addOption(redisOption('play on other machines, through this Redis'))
    .addOption(option.json());
}

/** It has no default value, since resumed work keeps its own game. */
function gameOption(): Option {
  const { flags, description, defaultValue } = option.game();
  return new Option(flags, `${description} (default: ${defaultValue})`);
}

export function addScheduleFlags(command: Command, aboutGames: string): Command {
  return addAgentsFlags(command, 'built-in names or files, each with any :key=value; twice for two seats')
    .addOption(numberOption('--games <n>', `${aboutGames}, rounded up to whole blocks`, GAMES))
    .addOption(playersOption("all the agents, up to the game's most"))
    .option('--fixed-seats', 'seat the agents as listed, and not in every order');
}

export function addAgentsFlags(command: Command, about: string): Command {
  const single = new Option('--agent <text>', 'one more agent, never split at commas; repeatable');
  return addListFlags(command, new Option('--agents <a,b,…>', about), single);
}

/** For a command that opens stored work: the `agents` and the `game` whose files the user allows it to run. */
export function addTrustFlags(command: Command): Command {
  const single = new Option(
    '--agent <text>',
    'an agent of the run to allow, if you have not run it before; repeatable',
  );
  const list = new Option('--agents <a,b,…>').hideHelp();
  return addListFlags(command, list, single).option(
    '--game <file>',
    "the file of the run's game, if you have not run it before",
  );
}

/** For a command that shows one game of a run. */
export function addStoredGameFlags(command: Command, gameNumber: NumberParameter): Command {
  return addTrustFlags(command)
    .argument('<run-dir>', 'a run folder', notEmpty('the run folder'))
    .argument('<number>', "the game's number in games.csv", wholeNumber("the game's number", 1, gameNumber.max))
    .addOption(option.lang())
    .addOption(option.json());
}

export function addFieldFlags(command: Command, about: string): Command {
  const single = new Option('--opponent <text>', 'one more agent for the field, never split at commas; repeatable');
  return addListFlags(command, new Option('--against <a,b,…>', about), single);
}

/** Both flags add to the list's value, so that the agents keep the order that they came in. */
function addListFlags(command: Command, list: Option, single: Option): Command {
  const key = list.attributeName();
  const withMore = (texts: string[]): string[] => [...(command.getOptionValue(key) ?? []), ...texts];
  return command
    .addOption(list.argParser((text) => withMore(splitAgents(text))))
    .addOption(single.argParser(notEmpty(`--${single.name()}`)))
    .on(`option:${single.name()}`, (text: string) => command.setOptionValue(key, withMore([text])));
}

export function playersOption(defaultText: string): Option {
  return new Option('--players <n>', `seats at a table (default: ${defaultText})`).argParser(
    wholeNumber('--players', 1, 4),
  );
}

export function timeoutOption(): Option {
  return numberOption('--timeout <ms>', 'the longest that your agent may take over one decision', TIMEOUT);
}

export function workersOption(): Option {
  return numberOption('--workers <n>', 'worker threads', WORKERS, 'one for each core');
}

export function redisOption(about: string): Option {
  return new Option('--redis <url>', about).env('NIMONSPOLI_REDIS');
}
