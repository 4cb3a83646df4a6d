// Loaded ahead of a command with --require. As the command ends, it adds a line with its peak resident memory in kB.
const { existsSync, readFileSync } = require('node:fs');
const { isMainThread } = require('node:worker_threads');

const STATUS = '/proc/self/status';

/** On Linux, `maxRSS` starts at the parent's size, and would hide any peak below it. */
function peak() {
  if (!existsSync(STATUS)) return process.resourceUsage().maxRSS;
  return readFileSync(STATUS, 'utf8').match(/^VmHWM:\s*(\d+)/m)[1];
}

if (isMainThread) process.on('exit', () => process.stdout.write(`\n${peak()}`));
