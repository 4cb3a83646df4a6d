// A designer's figures need more of a game than a tournament keeps. A sweep gets it by playing the game through a
// wrapper that adds measures, so that other runs pay nothing for them and their files stay as they are.
import type { Kit } from '../../agents/kit.js';
import type { Match, Outcome, Refusal, SeatView } from '../../engine/game.js';

/** Whether the seat led at half time, its final score, and, in a game that has them, its buildings at the end. */
const FIGURE_MEASURES = ['led_at_half', 'final_score', 'final_buildings'];

/** The kit with `FIGURE_MEASURES` after its own. One that has them already is left as it is. */
export function withFigures(kit: Kit): Kit {
  const { game, buildingsOf } = kit;
  if (game.measures.includes(FIGURE_MEASURES[0])) return kit;
  const measures = [...game.measures, ...FIGURE_MEASURES.slice(0, buildingsOf ? 3 : 2)];
  const prepare: Kit['game']['prepare'] = (setup) => {
    const start = game.prepare(setup);
    return (players, luck, observer) => new MeasuredMatch(start(players, luck, observer), buildingsOf);
  };
  // A user's game may be an instance of a class, whose methods a spread would drop.
  return { ...kit, game: Object.assign(Object.create(game), { measures, prepare }) };
}

class MeasuredMatch implements Match {
  readonly #match: Match;
  readonly #buildingsOf: Kit['buildingsOf'];
  readonly #view: SeatView;
  /** Who would have won as each round began, as a bit for each seat. Nobody knows yet which round is half time. */
  readonly #leaders: number[];
  #round = Number.NaN;

  constructor(match: Match, buildingsOf: Kit['buildingsOf'], leaders: number[] = []) {
    this.#match = match;
    this.#buildingsOf = buildingsOf;
    this.#view = match.view(0);
    this.#leaders = leaders;
    this.#noteRound();
  }

  get actor(): number {
    return this.#match.actor;
  }

  candidates(): unknown[] {
    return this.#match.candidates();
  }

  apply(action: unknown): Refusal | undefined {
    const refusal = this.#match.apply(action);
    if (this.#view.round !== this.#round) this.#noteRound();
    return refusal;
  }

  copy(): Match {
    return new MeasuredMatch(this.#match.copy(), this.#buildingsOf, [...this.#leaders]);
  }

  view(seat: number): SeatView {
    return this.#match.view(seat);
  }

  outcome(): Outcome {
    const outcome = this.#match.outcome();
    const leaders = this.#leaders[Math.min(Math.floor(outcome.rounds / 2) + 1, this.#leaders.length - 1)];
    const seats = outcome.seats.map(({ rank, won, score, measures }, seat) => {
      const added = [(leaders >> seat) & 1, score];
      if (this.#buildingsOf !== undefined) added.push(this.#buildingsOf(this.#match.view(seat)));
      return { rank, won, score, measures: measures.concat(added) };
    });
    return { ...outcome, seats };
  }

  /** A game whose view has no `round` comes here after every action. */
  #noteRound(): void {
    const { rounds, seats } = this.#match.outcome();
    let leaders = 0;
    for (let seat = 0; seat < seats.length; seat++) if (seats[seat].rank === 1) leaders |= 1 << seat;
    while (this.#leaders.length <= rounds) this.#leaders.push(leaders);
    this.#round = this.#view.round ?? Number.NaN;
  }
}
