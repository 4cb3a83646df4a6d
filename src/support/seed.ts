/** A seed for a user who gave none: short enough to type again. */
export function drawSeed(): string {
  return Math.random().toString(36).slice(2, 10).padEnd(8, '0');
}
