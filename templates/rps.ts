import { handThatBeats, RpsAgent } from 'nimonspoli';

// A strategy for scissors-paper-rock. Each match gets a new one, so its fields can remember the match so far.
// `view` is what your seat may know. All of it is listed in docs/rps.md.
export default class MyAgent extends RpsAgent {
  // Set these with `:noise=0.3` after the file's name, or let `tune` search them.
  static parameters = {
    noise: { default: 0.1, min: 0, max: 1, about: 'how often it throws at random' },
  };

  // 'scissors', 'paper' or 'rock'.
  choose(view) {
    // -1 is the latest throw, and there is none at the start.
    const last = view.theirs(-1);
    // Use `view.random()` and not `Math.random()`, so that a seed gives the same match again.
    if (last === undefined || view.random() < this.params.noise) return super.choose(view);
    this.explain(`expects ${last} again`); // Shown by `replay`.
    return handThatBeats(last);
  }
}
