import type { View } from '../../../engine/nimonspoli/view.js';
import { type Atlas, atlasOf } from '../expert/atlas.js';
import { JAILED_PACE, roundsAhead } from '../expert/outlook.js';
import { HORIZON, type Weights, weightsAt } from './weights.js';

/** A seat that is still in the game. */
export interface Runner {
  readonly seat: number;
  readonly tile: number;
  /** Those still to come: its own, and all its rivals'. */
  readonly turns: number;
  rivalTurns: number;
  /** The chance that it moves in its next turn. */
  readonly pace: number;
  /** In money. Only the differences between seats mean anything. */
  score: number;
}

/** All the seats at the start of a turn, as one of them sees it. Their scores start as their cash. */
export class Field {
  readonly view: View;
  readonly atlas: Atlas;
  readonly weights: Weights;
  readonly roundsLeft: number;
  readonly runners: Runner[] = [];

  constructor(view: View) {
    const { runners } = this;
    const { players, current } = view;
    const rounds = roundsAhead(view, HORIZON);
    let allTurns = 0;
    for (let seat = 0; seat < players; seat++) {
      if (!view.isActive(seat)) continue;
      const turns = Math.max(1, rounds + Number(seat >= current));
      const pace = view.jailTurnOf(seat) === 0 ? 1 : JAILED_PACE;
      runners.push({ seat, tile: view.positionOf(seat), turns, rivalTurns: 0, pace, score: view.cashOf(seat) });
      allTurns += turns;
    }
    for (const runner of runners) runner.rivalTurns = allTurns - runner.turns;
    this.view = view;
    this.atlas = atlasOf(view);
    this.roundsLeft = allTurns / runners.length;
    this.weights = weightsAt(this.roundsLeft);
  }

  runnerAt(seat: number): Runner {
    let place = 0;
    while (this.runners[place].seat !== seat) place++;
    return this.runners[place];
  }

  /** The chance that the runner's next turn has a stop on the tile. */
  visits({ tile: from, pace }: Runner, to: number): number {
    const { reach } = this.atlas;
    return pace * reach[to >= from ? to - from : to - from + reach.length];
  }
}
