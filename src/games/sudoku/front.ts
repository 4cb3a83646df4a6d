import { parseAgent } from '../../agents/spec.js';
import { kit } from '../../agents/sudoku/kit.js';
import { NOBODY } from '../../engine/game.js';
import { Luck } from '../../engine/luck.js';
import type { Level } from '../../engine/sudoku/generator.js';
import { columnOf, rowOf, textOf } from '../../engine/sudoku/grid.js';
import type { Action, Entry, Event } from '../../engine/sudoku/rules.js';
import type { Layout } from '../../sim/analysis/rows.js';
import { InputError } from '../../support/errors.js';
import { printable } from '../../support/text.js';
import type { Front, PlayOptions } from '../../ui/front.js';
import { Com } from '../../ui/session/com.js';
import { nameFromFlag } from '../../ui/session/players.js';
import { strategyOf } from '../../ui/session/seats.js';
import { SUDOKU } from './messages.js';
import { narrator } from './terminal/drawing.js';

/** A cell is given by its row and column, from 1, and a grid as its 81 digits, with a dot for a blank. */
const LAYOUT: Layout<Event, Action> = {
  columns: { events: ['row', 'column', 'digit', 'cause', 'grid'], decisions: ['row', 'column', 'digit'] },
  event(event) {
    const { type } = event;
    if (type === 'entered') return { type, seat: 0, round: event.move, ...entryFields(event) };
    const grid = textOf(type === 'dealt' ? event.givens : event.grid);
    return { type, seat: 0, cause: type === 'ended' ? event.end : undefined, grid };
  },
  decision: (action) => ({ action: action.type, ...entryFields(action) }),
};

function entryFields({ cell, digit }: Entry): object {
  return { row: rowOf(cell) + 1, column: columnOf(cell) + 1, digit };
}

export const front: Front<Event> = {
  layout: () => LAYOUT,
  endings: { id: { solved: 'terpecahkan', limit: 'kehabisan langkah' } },
  scoresInstead: 'type scores in play --game sudoku',
  narrator: (_, [name], lang) => narrator(name, lang),
  serve: async (options) => (await import('./web/service.js')).sudokuService(options),

  async play(options) {
    const { terminal, setup } = options;
    const [player, ...others] = options.players ?? [];
    if (others.length > 0) throw new InputError('--players takes one name or one COM for sudoku');
    const strategy = player && strategyOf({ kit, usual: 'singles' }, player);
    if (strategy !== undefined) return watch(options, strategy);
    const name = player?.com === false ? nameFromFlag(player.name) : undefined;
    // This is imported late, since `replay` has no use for the score file's libraries.
    const { Screen } = await import('./terminal/screen.js');
    await new Screen(terminal, setup.settings.level as Level, options.seed(), name).run();
  },
};

/** A COM at one puzzle, as it would play in a tournament. */
async function watch({ terminal, setup, seed }: PlayOptions, strategy: string): Promise<void> {
  const com = await Com.load(kit, strategy, setup);
  try {
    const tell = narrator(parseAgent(strategy).name, terminal.lang);
    const match = kit.game.prepare(setup)(1, Luck.ofBlock(seed()), (event) => {
      com.hear(event, 0);
      terminal.say(...tell(event));
    });
    while (match.actor !== NOBODY) {
      const failure = await terminal.wait(() => com.move(match));
      if (failure !== undefined) terminal.refuse(SUDOKU[terminal.lang].agentFailed(printable(failure)));
    }
  } finally {
    com.close();
  }
}
