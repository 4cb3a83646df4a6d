import { Agent, type View } from 'nimonspoli';

/** Buys a street only when that leaves it well off. */
export default class extends Agent<{ reserve: number }> {
  static override parameters = {
    reserve: { default: 500, min: 0, max: 2000, integer: true, about: 'cash to keep after buying' },
  };

  override buy(view: View): boolean {
    const left = view.cash - view.cost({ type: 'buy' });
    this.explain(`M${left} would be left`);
    return left >= this.params.reserve;
  }
}
