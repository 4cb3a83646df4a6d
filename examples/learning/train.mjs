// Trains the policy by REINFORCE, and writes weights.json beside this file.
// Usage: node train.mjs [EPISODES]
import { writeFileSync } from 'node:fs';
import { createEnvironment } from 'nimonspoli';
import { blankWeights, choose, inputsOf } from './policy.mjs';

const EPISODES = Number(process.argv[2] ?? 30_000);
const LEARNING_RATE = 0.05;
if (!Number.isInteger(EPISODES) || EPISODES < 1) {
  console.error('Usage: node train.mjs [EPISODES], where EPISODES is a whole number from 1');
  process.exit(2);
}

const environment = await createEnvironment({ opponents: ['greedy', 'cautious', 'greedy'] });
const weights = blankWeights();

// Park and Miller's generator, so that every training gives the same weights.
let state = 1;
function random() {
  state = (state * 48271) % 2147483647;
  return state / 2147483647;
}

function playEpisode(seed) {
  const choices = [];
  let result = environment.reset(seed);
  while (!result.terminated && !result.truncated) {
    const mask = result.info.actionMask;
    const legal = [];
    for (let action = mask.indexOf(1); action >= 0; action = mask.indexOf(1, action + 1)) legal.push(action);
    const inputs = inputsOf(result.observation);
    const choice = choose(weights, inputs, legal, random);
    choices.push({ inputs, choice });
    result = environment.step(choice.action);
  }
  return { choices, result };
}

/** A win alone says little early on, so the lead in cash counts too. */
function payoffOf({ reward, info: { outcome, seat } }) {
  const rivals = outcome.seats.filter((_, other) => other !== seat).map(({ score }) => score);
  return reward / 2 + Math.tanh((outcome.seats[seat].score - Math.max(...rivals)) / 1500);
}

/** Makes the episode's choices likelier if it went better than usual, and less likely if it went worse. */
function reinforce(choices, advantage) {
  for (const { inputs, choice } of choices) {
    choice.kinds.forEach((kind, at) => {
      const push = LEARNING_RATE * advantage * (Number(at === choice.pick) - choice.chances[at]);
      for (let input = 0; input < inputs.length; input++) weights[kind][input] += push * inputs[input];
    });
  }
}

const lap = Math.ceil(EPISODES / 10);
let usual = 0;
let wins = 0;
for (let episode = 1; episode <= EPISODES; episode++) {
  const { choices, result } = playEpisode(episode);
  const advantage = payoffOf(result) - usual;
  reinforce(choices, advantage);
  usual += advantage / Math.min(episode, 100);
  wins += result.reward;
  if (episode % lap === 0) {
    console.log(`${episode} episodes: won ${((100 * wins) / lap).toFixed(1)}% of the last ${lap}`);
    wins = 0;
  }
}
writeFileSync(new URL('weights.json', import.meta.url), JSON.stringify(weights));
