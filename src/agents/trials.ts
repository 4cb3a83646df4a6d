export interface Budget {
  /** The most trials, of all options together. It is at least the number of options. */
  readonly rollouts: number;
  /** The standard errors by which an option must beat the first. */
  readonly doubt: number;
  /** A gain so small that no more trials should be spent on looking for it. */
  readonly tolerance: number;
}

export interface Verdict {
  readonly option: number;
  /** How often the best option was tried, and its mean lead over the first. */
  readonly trials: number;
  readonly gain: number;
}

/** Fewer trials than this may miss the rare outcomes, and so make a lead look surer than it is. */
const FIRST_HEAT = 24;
/** The standard errors by which an option that trails may yet be better. */
const REACH = 2;

interface Runner {
  readonly option: number;
  /** By trial. */
  readonly scores: number[];
  total: number;
}

/**
 * The best of two or more options, by heats. An option drops out once it can hardly beat the leader, so a clear choice
 * costs little. Where the budget is tight, the worse half drops out too. Option 0 stays in, as the one to beat.
 */
export function bestOption(
  options: number,
  tryOut: (option: number, trial: number) => number,
  { rollouts, doubt, tolerance }: Budget,
): Verdict {
  let field = Array.from({ length: options }, (_, option): Runner => ({ option, scores: [], total: 0 }));
  const [usual] = field;
  let trials = 0;
  for (let left = rollouts; left >= field.length; ) {
    const affordable = Math.max(1, Math.floor(left / field.length / Math.ceil(Math.log2(field.length))));
    const each = Math.min(affordable, Math.max(FIRST_HEAT - trials, Math.ceil(trials / 2)));
    left -= each * field.length;
    for (const end = trials + each; trials < end; trials++) {
      for (const runner of field) {
        const score = tryOut(runner.option, trials);
        runner.scores.push(score);
        runner.total += score;
      }
    }
    const [leader] = field.sort((a, b) => b.total - a.total);
    if (each === affordable) field = field.filter((runner, place) => place < field.length / 2 || runner === usual);
    if (trials < FIRST_HEAT) continue;
    const chasers = field.filter((runner) => hopeOf(runner, leader) > tolerance);
    if (chasers.length === 0) break;
    field = field.filter((runner) => runner === leader || runner === usual || chasers.includes(runner));
  }

  const [best] = field;
  const { lead, error } = leadOf(best, usual);
  return { option: lead > doubt * error ? best.option : 0, trials, gain: lead };
}

/** The most by which the runner could plausibly be better than the leader. */
function hopeOf(runner: Runner, leader: Runner): number {
  const { lead, error } = leadOf(leader, runner);
  return REACH * error - lead;
}

/** Trials of the same number share their luck, so most of it cancels in the differences. */
function leadOf({ scores }: Runner, other: Runner): { lead: number; error: number } {
  const trials = scores.length;
  let sum = 0;
  let squares = 0;
  for (let trial = 0; trial < trials; trial++) {
    const difference = scores[trial] - other.scores[trial];
    sum += difference;
    squares += difference * difference;
  }
  const lead = sum / trials;
  return { lead, error: Math.sqrt(Math.max(0, squares / trials - lead * lead) / trials) };
}
