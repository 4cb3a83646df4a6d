import { type Command, Option } from 'commander';
import { splitAgents } from '../agents/spec.js';
import { WORKERS } from '../sim/executors/executor.js';
import { GAMES, TIMEOUT } from '../sim/plan/plan.js';
import { notEmpty, numberOption, option, wholeNumber } from './options.js';

/** The flags of every command that plays many games. */
export interface RunFlags {
  game?: string;
  config?: string;
  set?: Record<string, string>;
  seed?: string;
  players?: number;
  workers?: number;
  timeout?: number;
  redis?: string;
  json?: boolean;
}

/** Those of the commands that play a tournament's schedule. */
export interface ScheduleFlags extends RunFlags {
  games?: number;
  fixedSeats?: boolean;
}

export function addRunFlags(command: Command): Command {
  return command
    .addOption(option.game())
    .addOption(option.config())
    .addOption(option.set())
    .addOption(option.seed())
    .addOption(workersOption())
    .addOption(numberOption('--timeout <ms>', 'the longest that your agent may take over one decision', TIMEOUT))
    .addOption(redisOption('play on other machines, through this Redis'))
    .addOption(option.json());
}

/** `--agents` and `--agent` both add to `into`. */
export function addScheduleFlags(command: Command, aboutGames: string, into: string[]): Command {
  const list = new Option('--agents <a,b,…>', 'built-in names or files, each with any :key=value; twice for two seats');
  const single = new Option('--agent <text>', 'one more agent, never split at commas; repeatable');
  return addAgentFlags(command, list, single, into)
    .addOption(numberOption('--games <n>', `${aboutGames}, rounded up to whole blocks`, GAMES))
    .addOption(playersOption("all the agents, up to the game's most"))
    .option('--fixed-seats', 'seat the agents as listed, and not in every order');
}

/** `--against` and `--opponent` both add to `into`. */
export function addFieldFlags(command: Command, about: string, into: string[]): Command {
  const single = new Option('--opponent <text>', 'one more agent for the field, never split at commas; repeatable');
  return addAgentFlags(command, new Option('--against <a,b,…>', about), single, into);
}

/** A list of agents and a single one go into one array, since commander would lose the order that they came in. */
function addAgentFlags(command: Command, list: Option, single: Option, into: string[]): Command {
  return command
    .addOption(list.argParser((text) => into.push(...splitAgents(text))))
    .addOption(single.argParser((text) => into.push(notEmpty(single.long ?? '')(text))));
}

export function playersOption(usual: string): Option {
  return new Option('--players <n>', `seats at a table (default: ${usual})`).argParser(wholeNumber('--players', 1, 4));
}

export function workersOption(): Option {
  return numberOption('--workers <n>', 'worker threads', WORKERS, 'one for each core');
}

export function redisOption(about: string): Option {
  return new Option('--redis <url>', about).env('NIMONSPOLI_REDIS');
}
