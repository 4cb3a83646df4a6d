import { HANDS, type Hand } from '../../engine/rps/hands.js';
import type { View } from '../../engine/rps/view.js';
import type { Answer } from '../base.js';
import { RpsAgent } from './agent.js';

export class RandomHand extends RpsAgent {
  static override readonly about = 'throws each hand as often as the others, at random';
}

export class Rock extends RpsAgent {
  static override readonly about = 'always throws rock';

  override choose(): Hand {
    return 'rock';
  }
}

export class Cycle extends RpsAgent {
  static override readonly about = 'throws scissors, paper and rock in turn';

  override choose(view: View): Hand {
    return HANDS[view.played % HANDS.length];
  }
}

export class Copy extends RpsAgent {
  static override readonly about = "throws the opponent's last hand";

  override choose(view: View): Answer<Hand> {
    return view.theirs(-1) ?? super.choose(view);
  }
}
