import type { Parameters, ValuesOf } from '../../engine/parameters.js';
import type { Offer } from '../../engine/ufscar/actions.js';
import { COLOURS, TILES } from '../../engine/ufscar/board.js';
import { BANK } from '../../engine/ufscar/state.js';
import type { View } from '../../engine/ufscar/view.js';
import { UfscarAgent } from './agent.js';

/** The defaults are chosen round figures, not fitted ones. `markup` is 2 because `greedy` sells at twice the price. */
const PARAMETERS = {
  markup: {
    default: 2,
    min: 0.5,
    max: 10,
    about: "its first offer, and its lowest sale, as a multiple of the lot's price",
  },
  raise: { default: 1.5, min: 1, max: 5, about: 'what it multiplies an offer by after a refusal' },
  monopoly: { default: 1500, min: 0, max: 10_000, integer: true, about: 'what making or breaking a monopoly is worth' },
  cushion: { default: 3, min: 0, max: 20, about: 'cash that it keeps after buying a lot, as a multiple of the price' },
} satisfies Parameters;

type Lots = readonly number[];

const LOTS_BY_COLOUR: readonly Lots[] = COLOURS.map((colour) =>
  [...TILES.keys()].filter((tile) => TILES[tile].colour === colour),
);

/** Any one colour can carry a hotel and win, so it saves its cash until it can buy one up and build on it at once. */
export class Trader extends UfscarAgent<ValuesOf<typeof PARAMETERS>> {
  static override readonly about = 'prices offers by the monopolies that they make or break';
  static override readonly parameters = PARAMETERS;

  /** Its last offer for each tile. If it still lacks the tile, that was too little. */
  readonly #lastOffers: number[] = TILES.map(() => 0);

  override buy(view: View): boolean {
    const { lot } = view;
    if (view.completes(lot) || rivalNeeds(view, lot)) return true;
    if (view.monopoliesOf(view.seat) > 0) return false;
    // Cash is what wins, and a station or a utility is no step towards a monopoly.
    const cushion = this.params.cushion * (view.tile(lot).type === 'lot' ? 1 : 2);
    return view.cash - view.price >= cushion * view.price;
  }

  override offer(view: View): Offer | undefined {
    let best: Lots | undefined;
    let least = Infinity;
    for (const lots of LOTS_BY_COLOUR) {
      const cost = this.#costOfWinning(view, lots);
      if (cost < least) [best, least] = [lots, cost];
    }
    const tile = best?.find((lot) => view.ownerOf(lot) !== view.seat);
    if (tile === undefined) return undefined;

    const amount = this.#nextOffer(view, tile);
    this.#lastOffers[tile] = amount;
    this.explain(() => `this colour is its cheapest way to win, at about $${least}`);
    return { tile, amount };
  }

  override sell(view: View): boolean {
    const { lot, price, current: buyer } = view;
    const makes = view.completes(lot, buyer);
    if (makes && view.cashOf(buyer) - price >= costOfFinishing(view, buyer, view.groupOf(lot))) {
      this.explain('the buyer would win at once');
      return false;
    }
    const atStake = Number(makes) + Number(view.inMonopoly(lot));
    const asking = Math.ceil(this.params.markup * view.tile(lot).price) + atStake * this.params.monopoly;
    this.explain(() => `it wants $${asking}`);
    return price >= asking;
  }

  /** What winning by this colour would take, or `Infinity` if that cannot be done in this turn. */
  #costOfWinning(view: View, lots: Lots): number {
    let offers = 0;
    for (const tile of lots) {
      const owner = view.ownerOf(tile);
      if (owner === BANK) return Infinity;
      if (owner === view.seat) continue;
      const amount = this.#nextOffer(view, tile);
      if (amount <= this.#lastOffers[tile] || view.check({ type: 'offer', tile, amount })) return Infinity;
      offers += amount;
    }
    const cost = offers + costOfFinishing(view, view.seat, lots);
    return cost <= view.cash ? cost : Infinity;
  }

  /** More than was last refused, up to what the lot is worth as the key to a monopoly. */
  #nextOffer(view: View, tile: number): number {
    const { markup, raise, monopoly } = this.params;
    const opening = markup * view.tile(tile).price;
    return Math.ceil(Math.min(Math.max(opening, raise * this.#lastOffers[tile]), opening + monopoly));
  }
}

/** What a seat that got all these lots would still have to spend to win. */
function costOfFinishing(view: View, seat: number, lots: Lots): number {
  const others = view.monopoliesOf(seat) - Number(view.inMonopoly(lots[0]) && view.ownerOf(lots[0]) === seat);
  if (others + 1 >= view.settings.monopoliesToWin) return 0;
  const bare = lots.filter((tile) => view.ownerOf(tile) !== seat || view.buildingOn(tile) === 'none');
  return (bare.length + 1) * view.tile(lots[0]).buildPrice;
}

function rivalNeeds(view: View, tile: number): boolean {
  for (let seat = 0; seat < view.players; seat++) if (seat !== view.seat && view.completes(tile, seat)) return true;
  return false;
}
