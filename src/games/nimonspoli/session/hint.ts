import { type AgentClass, createAgent } from '../../../agents/base.js';
import { kit } from '../../../agents/nimonspoli/kit.js';
import { type Match, NOBODY } from '../../../engine/game.js';
import type { Action } from '../../../engine/nimonspoli/actions.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { defaultsOf } from '../../../engine/parameters.js';
import type { Hint } from '../messages/advice.js';

const ADVISER = 'search';
const PLAYER = 'expert';

/** The games ahead share this many rounds, so that a hint is as quick in a long match as in a short one. */
const ROUNDS_IN_ALL = 2000;
const MOST_GAMES = 200;
const HORIZON = 25;

/** It works from the view and its forks, so it knows no more than the player does. */
export function hintFor(view: View): Hint {
  const action = newAgent(kit.agents[ADVISER]).decide(view) as Action;
  const rounds = Math.max(1, Math.min(HORIZON, view.lastRound - view.round + 1));
  const games = Math.min(MOST_GAMES, Math.floor(ROUNDS_IN_ALL / rounds));
  let wins = 0;
  for (let game = 0; game < games; game++) {
    const fork = view.fork(game);
    fork.apply(action);
    const winners = winnersBy(fork, view.round + rounds);
    if (winners.includes(view.seat)) wins += 1 / winners.length;
  }
  return { adviser: ADVISER, action, chance: wins / games, games };
}

/** Plays on until the end, or else until the round, where the wealthiest is taken to be winning. */
function winnersBy(fork: Match<Action, View>, round: number): number[] {
  const view = fork.view(0);
  const seats = Array.from({ length: view.players }, (_, seat) => seat);
  const agents = seats.map(() => newAgent(kit.agents[PLAYER]));
  while (fork.actor !== NOBODY && view.round < round) {
    const refusal = fork.apply(agents[fork.actor].decide(fork.view(fork.actor)) as Action);
    if (refusal !== undefined) throw new Error(`${PLAYER} was refused in a game ahead: ${refusal}`);
  }
  const { end, seats: results } = fork.outcome();
  if (end !== undefined) return seats.filter((seat) => results[seat].won);
  const most = Math.max(...seats.map((seat) => view.wealthOf(seat)));
  return seats.filter((seat) => view.wealthOf(seat) === most);
}

function newAgent(Class: AgentClass<Action, View>): InstanceType<AgentClass<Action, View>> {
  return createAgent(Class, defaultsOf(Class.parameters));
}
