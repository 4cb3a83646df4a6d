import type { View } from '../../engine/nimonspoli/view.js';
import { Agent } from './agent.js';

/** A fixed yardstick. It discards and liquidates as the default agent does. */
export class Passive extends Agent {
  static override readonly about = 'only rolls, and takes what it is given; a fixed yardstick';

  override buy(): boolean {
    return false;
  }

  override bid(): undefined {}

  override leaveJail(): undefined {}

  override useCard(): undefined {}

  override manage(): undefined {}

  override tax(): 'flat' {
    return 'flat';
  }

  override festival(view: View): number {
    return view.properties()[0];
  }
}
