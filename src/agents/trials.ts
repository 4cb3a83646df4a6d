export interface Budget {
  /** The most trials, of all options together. It is at least the number of options. */
  readonly rollouts: number;
  /** The standard errors by which an option must beat the first. */
  readonly doubt: number;
}

export interface Verdict {
  readonly option: number;
  /** How often the best challenger was tried, and its mean lead over the first option. */
  readonly trials: number;
  readonly gain: number;
}

interface Challenger {
  readonly option: number;
  sum: number;
  squares: number;
}

/**
 * The best of two or more options, by sequential halving: each heat drops the worse half of the challengers to
 * option 0. Trials of the same number share their luck, so only differences are summed, and most luck cancels.
 */
export function bestOption(
  options: number,
  tryOut: (option: number, trial: number) => number,
  { rollouts, doubt }: Budget,
): Verdict {
  let field = Array.from({ length: options - 1 }, (_, at): Challenger => ({ option: at + 1, sum: 0, squares: 0 }));
  let trials = 0;
  let left = rollouts;
  for (let heats = Math.ceil(Math.log2(field.length)) + 1; heats > 0 && left > field.length; heats--) {
    const each = Math.max(1, Math.floor(left / heats / (field.length + 1)));
    left -= each * (field.length + 1);
    for (const end = trials + each; trials < end; trials++) {
      const usual = tryOut(0, trials);
      for (const challenger of field) {
        const lead = tryOut(challenger.option, trials) - usual;
        challenger.sum += lead;
        challenger.squares += lead * lead;
      }
    }
    field = field.sort((a, b) => b.sum - a.sum).slice(0, Math.ceil(field.length / 2));
  }

  const [{ option, sum, squares }] = field;
  const gain = sum / trials;
  const error = Math.sqrt(Math.max(0, squares / trials - gain * gain) / trials);
  return { option: gain > doubt * error ? option : 0, trials, gain };
}
