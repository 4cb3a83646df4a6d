import { loadEntrant } from '../../agents/roster.js';
import { kit } from '../../agents/rps/kit.js';
import { NOBODY } from '../../engine/game.js';
import type { Action, Event } from '../../engine/rps/rules.js';
import type { View } from '../../engine/rps/view.js';
import type { Layout } from '../../sim/analysis/rows.js';
import { InputError } from '../../support/errors.js';
import { sameWord } from '../../support/text.js';
import type { Front } from '../../ui/front.js';
import { nameFromFlag, type PlayerChoice } from '../../ui/session/players.js';
import { strategyOf } from '../../ui/session/seats.js';
import { Menu, narrator } from './terminal.js';

const USUAL_AGENT = 'random';

const LAYOUT: Layout<Event, Action, View> = {
  columns: { events: ['hand1', 'hand2', 'winner', 'taken1', 'taken2'], decisions: ['hand'] },
  event({ winner, taken: [taken1, taken2], ...event }) {
    const thrown = event.type === 'thrown' && { round: event.round, hand1: event.hands[0], hand2: event.hands[1] };
    return { type: event.type, ...thrown, winner: winner === NOBODY ? undefined : winner + 1, taken1, taken2 };
  },
  decision: ({ type, hand }, { played }) => ({ round: played + 1, action: type, hand }),
};

export const front: Front<Event> = {
  layout: () => LAYOUT,
  endings: { id: { decided: 'ada pemenang', drawn: 'seri' } },
  narrator: (_, names, lang) => narrator(names, lang),

  async play(options) {
    const { people, agent } = sidesOf(options.players ?? []);
    // Each match loads the agent afresh. This finds a mistake in its name or file before the first question.
    const entrant = await loadEntrant(kit, agent, { setup: options.setup });
    entrant.close();
    await new Menu(options, people, { name: entrant.name, strategy: agent }).run();
  },
};

function sidesOf(players: readonly PlayerChoice[]): { people: string[]; agent: string } {
  const people: string[] = [];
  const agents: string[] = [];
  for (const player of players) {
    const agent = strategyOf({ kit, usual: USUAL_AGENT }, player);
    if (agent !== undefined) agents.push(agent);
    else if (!player.com) people.push(nameFromFlag(player.name));
  }
  if (people.length > 2 || agents.length > 1) {
    throw new InputError('--players takes up to two names and one agent for rps, such as Ana,com:expert');
  }
  if (people.length === 2 && sameWord(people[0], people[1])) {
    throw new InputError('--players gives the same name twice');
  }
  return { people, agent: agents[0] ?? USUAL_AGENT };
}
