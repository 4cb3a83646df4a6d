import { type Action, PAY_FINE } from '../../engine/nimonspoli/actions.js';
import type { View } from '../../engine/nimonspoli/view.js';
import { Agent } from './agent.js';

/** A fixed yardstick. It discards and liquidates as the default agent does. */
export class Passive extends Agent {
  static override readonly about = 'only rolls, and takes what it is given; a fixed yardstick';

  override buy(_view: View): boolean {
    return false;
  }

  override bid(_view: View): number | undefined {
    return undefined;
  }

  override leaveJail(_view: View): Action | undefined {
    return undefined;
  }

  override useCard(_view: View): Action | undefined {
    return undefined;
  }

  override manage(_view: View): Action | undefined {
    return undefined;
  }

  override tax(_view: View): 'flat' | 'percent' {
    return 'flat';
  }

  override festival(view: View): number {
    return view.properties()[0];
  }
}

/** A fixed yardstick: the defaults of `Agent`, except that it knows nothing of the optional get-out-of-jail card. */
export class Greedy extends Agent {
  static override readonly about = 'buys, bids, builds and uses cards whenever it can; a fixed yardstick';

  override leaveJail(view: View): Action | undefined {
    return view.cash >= view.settings.JAIL_FINE ? PAY_FINE : undefined;
  }
}
