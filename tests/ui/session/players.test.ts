import { expect, test } from 'vitest';
import { readPlayers } from '../../../src/ui/session/players.js';

test.each(['bot.ts', 'bots/one.mts', 'bot.cjs:depth=2', 'BOT.TS', './bot.py', 'exec:python3 bot.py a,b'])(
  '%s is an agent, and is not seated as a person',
  (agent) => {
    expect(readPlayers(`Ana/Budi,${agent}`)).toEqual([
      { com: false, name: 'Ana/Budi' },
      { com: true, agent },
    ]);
  },
);
