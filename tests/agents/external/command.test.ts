import { expect, onTestFinished, test } from 'vitest';
import { commandOf } from '../../../src/agents/external/command.js';
import { parseAgent } from '../../../src/agents/spec.js';

test.each([
  ['win32', String.raw`C:\py\python.exe bots\new.py`, [String.raw`C:\py\python.exe`, String.raw`bots\new.py`]],
  ['win32', String.raw`"\\lab\my bots\a.exe" "out\"`, [String.raw`\\lab\my bots\a.exe`, 'out\\']],
  ['linux', String.raw`python3 my\ bot.py`, ['python3', 'my bot.py']],
])('on %s, the command %s is split as its shell would', (platform, command, words) => {
  const real = process.platform;
  Object.defineProperty(process, 'platform', { value: platform });
  onTestFinished(() => void Object.defineProperty(process, 'platform', { value: real }));
  expect(commandOf(parseAgent(`exec:${command}`))).toEqual(words);
});
