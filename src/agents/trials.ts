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
const FIRST_BATCH = 24;
/** The standard errors by which an option that trails may yet be better. */
const MARGIN = 2;

interface Contender {
  readonly option: number;
  /** By trial. */
  readonly scores: number[];
  total: number;
}

/**
 * Finds the best of two or more options, by batches of trials. An option drops out once it can hardly beat the leader,
 * so a clear choice costs little. Where the budget is tight, the worse half drops out too. Option 0 stays in, as the
 * one to beat.
 */
export function bestOption(
  options: number,
  tryOut: (option: number, trial: number) => number,
  { rollouts, doubt, tolerance }: Budget,
): Verdict {
  let field = Array.from({ length: options }, (_, option): Contender => ({ option, scores: [], total: 0 }));
  const [usual] = field;
  let trials = 0;
  for (let left = rollouts; left >= field.length; ) {
    const affordable = Math.max(1, Math.floor(left / field.length / Math.ceil(Math.log2(field.length))));
    const each = Math.min(affordable, Math.max(FIRST_BATCH - trials, Math.ceil(trials / 2)));
    left -= each * field.length;
    for (const end = trials + each; trials < end; trials++) {
      for (const contender of field) {
        const score = tryOut(contender.option, trials);
        contender.scores.push(score);
        contender.total += score;
      }
    }
    const [leader] = field.sort((a, b) => b.total - a.total);
    if (each === affordable)
      field = field.filter((contender, place) => place < field.length / 2 || contender === usual);
    if (trials < FIRST_BATCH) continue;
    const close = field.filter((contender) => mostGainOf(contender, leader) > tolerance);
    if (close.length === 0) break;
    field = field.filter((contender) => contender === leader || contender === usual || close.includes(contender));
  }

  const [best] = field;
  const { lead, error } = leadOf(best, usual);
  return { option: lead > doubt * error ? best.option : 0, trials, gain: lead };
}

/** The most by which the contender could plausibly be better than the leader. */
function mostGainOf(contender: Contender, leader: Contender): number {
  const { lead, error } = leadOf(leader, contender);
  return MARGIN * error - lead;
}

/** Trials of the same number share their luck, so most of it cancels in the differences. */
function leadOf({ scores }: Contender, other: Contender): { lead: number; error: number } {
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
