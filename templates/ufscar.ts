import { UfscarAgent } from 'nimonspoli';

// A strategy for ufscar. Each method takes one kind of decision, and any that you delete plays as `greedy` does.
// `view` is what your seat may know. Tiles and seats are numbers from 0. All of it is listed in docs/ufscar.md.
export default class MyAgent extends UfscarAgent {
  // Set these with `:markup=3` after the file's name, or let `tune` search them.
  static parameters = {
    markup: { default: 2, min: 1, max: 5, about: "what it offers, as a multiple of the lot's price" },
  };

  // Whether to buy `view.lot` from the bank for `view.price`.
  buy(view) {
    return view.price <= view.cash;
  }

  // Cash for another player's property, or `undefined` for no more offers. You are asked again after each one.
  // A second offer for a property in one turn forfeits the game, so pick from `view.offerable()`.
  offer(view) {
    for (const tile of view.offerable()) {
      const amount = Math.ceil(this.params.markup * view.tile(tile).price);
      if (view.completes(tile) && amount <= view.cash) {
        this.explain('it completes a colour'); // Shown by `replay`.
        return { tile, amount };
      }
    }
    return undefined;
  }

  // Whether to sell `view.lot` to the seat `view.current` for `view.price`.
  sell(view) {
    const keepsBalance = !view.inMonopoly(view.lot) && !view.completes(view.lot, view.current);
    return keepsBalance && view.price >= 2 * view.tile(view.lot).price;
  }

  // A lot to build on, or `undefined`. A house on each lot of a colour and then a hotel wins the game.
  build(view) {
    return view.buildable()[0];
  }

  // Whether to pay bail rather than roll for a double. You collect no rent while in jail.
  payBail(view) {
    return view.properties().length > 0;
  }

  // 'flat' or 'percent'.
  tax(view) {
    return view.incomeTax('percent') < view.incomeTax('flat') ? 'percent' : 'flat';
  }
}
