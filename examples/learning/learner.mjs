// The trained policy as an agent. Run train.mjs first.
import { readFileSync } from 'node:fs';
import { Agent, legalActions, observe } from 'nimonspoli';
import { choose, inputsOf } from './policy.mjs';

const weights = JSON.parse(readFileSync(new URL('weights.json', import.meta.url), 'utf8'));

export default class extends Agent {
  decide(view) {
    const actions = legalActions(view);
    const { action } = choose(weights, inputsOf(observe(view)), [...actions.keys()], () => view.random());
    return actions.get(action);
  }
}
