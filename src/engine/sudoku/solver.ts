import {
  ALL_DIGITS,
  BLANK,
  BOX_UNIT,
  CELLS,
  COLUMN_UNIT,
  type Digits,
  type Grid,
  highestOf,
  listOf,
  only,
  ROW_UNIT,
  UNITS,
} from './grid.js';

/** How many solutions a grid has, counted as far as two, and one of them. */
export type Solved =
  | { readonly count: 'none'; readonly solution?: undefined }
  | { readonly count: 'one' | 'many'; readonly solution: Grid };

/** How many guesses the first attempt may make. Each later one may make 50% more. */
const FIRST_BUDGET = 50;

/** A cell and its three units, a byte for each, so that the inner loops look nothing up. */
type Site = number;

const SITES = CELLS.map((cell) => (cell << 24) | (ROW_UNIT[cell] << 16) | (COLUMN_UNIT[cell] << 8) | BOX_UNIT[cell]);
const cellAt = (site: Site): number => site >> 24;
const rowAt = (site: Site): number => (site >> 16) & 0xff;
const columnAt = (site: Site): number => (site >> 8) & 0xff;
const boxAt = (site: Site): number => site & 0xff;

const SIZE_OF = Uint8Array.from({ length: ALL_DIGITS + 1 }, (_, digits) => listOf(digits).length);

/**
 * Propagation of naked and hidden singles, and a guess when they run out.
 *
 * A sparse grid may hide a contradiction in one corner, which a plain search proves again under each of the countless
 * ways to fill the rest. So each dead end adds to the weights of its units, guesses go where the weights are greatest,
 * and an attempt that runs long starts again with those weights. Constraint solvers call this dom/wdeg with restarts.
 */
class Solver {
  readonly #digits = new Uint8Array(CELLS.length);
  /** The first `#open` of these cells are blank. The rest have been filled, the latest first. */
  readonly #blanks = new Int32Array(CELLS.length);
  #open = 0;

  // For each unit.
  readonly #used = new Int32Array(UNITS.length);
  readonly #fitOnce = new Int32Array(UNITS.length);
  readonly #fitTwice = new Int32Array(UNITS.length);
  readonly #weights = new Int32Array(UNITS.length);

  #budget = 0;
  #solution: number[] | undefined;
  #many = false;

  solve(grid: Grid): Solved {
    if (!this.#load(grid)) return { count: 'none' };
    let budget = FIRST_BUDGET;
    do {
      this.#budget = budget;
      this.#search();
      budget += budget >> 1;
    } while (this.#budget < 0 && !this.#many);
    const solution = this.#solution;
    return solution ? { count: this.#many ? 'many' : 'one', solution } : { count: 'none' };
  }

  /** False if the givens clash. */
  #load(grid: Grid): boolean {
    this.#solution = undefined;
    this.#many = false;
    this.#open = 0;
    this.#used.fill(0);
    this.#weights.fill(1);
    for (let cell = 0; cell < CELLS.length; cell++) {
      const site = SITES[cell];
      const digit = grid[cell];
      this.#digits[cell] = digit;
      if (digit === BLANK) this.#blanks[this.#open++] = site;
      else if (this.#options(site) & only(digit)) this.#toggle(site, only(digit));
      else return false;
    }
    return true;
  }

  /** Leaves the grid as it found it. */
  #search(): void {
    const before = this.#open;
    if (this.#propagate()) {
      if (this.#open === 0) this.#record();
      else this.#guess();
    }
    this.#undoTo(before);
  }

  #guess(): void {
    const site = this.#blanks[this.#mostConstrained()];
    const before = this.#open;
    for (let left = this.#options(site); left !== 0 && !this.#many && --this.#budget >= 0; left &= left - 1) {
      this.#fill(this.#blanks.indexOf(site), left & -left);
      this.#search();
      this.#undoTo(before);
    }
  }

  /** The place in `#blanks` of the cell with the most weight for each of its options. */
  #mostConstrained(): number {
    const weights = this.#weights;
    let best = 0;
    let most = 0;
    for (let at = 0; at < this.#open; at++) {
      const site = this.#blanks[at];
      const size = SIZE_OF[this.#options(site)];
      const priority = (weights[rowAt(site)] + weights[columnAt(site)] + weights[boxAt(site)]) / (size * size);
      if (priority > most) {
        best = at;
        most = priority;
      }
    }
    return best;
  }

  /** A later attempt may find the first solution again, which must not count twice. */
  #record(): void {
    const digits = this.#digits;
    if (this.#solution === undefined) this.#solution = CELLS.map((cell) => digits[cell]);
    else this.#many = this.#solution.some((digit, cell) => digit !== digits[cell]);
  }

  /** Fills all that singles force. False at a dead end. */
  #propagate(): boolean {
    while (this.#open > 0) {
      const before = this.#open;
      if (!this.#fillNakedSingles() || !this.#fillHiddenSingles()) return false;
      if (this.#open === before) break;
    }
    return true;
  }

  /** Fills each cell that has one option, and tallies for each unit where the digits of the other cells fit. */
  #fillNakedSingles(): boolean {
    for (let unit = 0; unit < UNITS.length; unit++) this.#fitOnce[unit] = this.#fitTwice[unit] = 0;
    for (let at = this.#open - 1; at >= 0; at--) {
      const site = this.#blanks[at];
      const options = this.#options(site);
      if (options === 0) return this.#deadEndAt(site);
      if (SIZE_OF[options] === 1) {
        this.#fill(at, options);
        continue;
      }
      this.#tally(rowAt(site), options);
      this.#tally(columnAt(site), options);
      this.#tally(boxAt(site), options);
    }
    return true;
  }

  /** Fills each cell that is a digit's one place in a unit. A stale tally is harmless, as it can only count too many places. */
  #fillHiddenSingles(): boolean {
    const twice = this.#fitTwice;
    for (let unit = 0; unit < UNITS.length; unit++) {
      if ((this.#used[unit] | this.#fitOnce[unit]) === ALL_DIGITS) continue;
      this.#weights[unit] += 3;
      return false;
    }
    for (let at = this.#open - 1; at >= 0; at--) {
      const site = this.#blanks[at];
      const forced = this.#options(site) & ~(twice[rowAt(site)] & twice[columnAt(site)] & twice[boxAt(site)]);
      if (forced === 0) continue;
      if (SIZE_OF[forced] > 1) return this.#deadEndAt(site);
      this.#fill(at, forced);
    }
    return true;
  }

  #tally(unit: number, options: Digits): void {
    this.#fitTwice[unit] |= this.#fitOnce[unit] & options;
    this.#fitOnce[unit] |= options;
  }

  #deadEndAt(site: Site): false {
    this.#weights[rowAt(site)]++;
    this.#weights[columnAt(site)]++;
    this.#weights[boxAt(site)]++;
    return false;
  }

  #options(site: Site): Digits {
    const used = this.#used;
    return ALL_DIGITS & ~(used[rowAt(site)] | used[columnAt(site)] | used[boxAt(site)]);
  }

  /** Puts a digit in the cell at this place in `#blanks`. */
  #fill(at: number, digit: Digits): void {
    const blanks = this.#blanks;
    const site = blanks[at];
    blanks[at] = blanks[--this.#open];
    blanks[this.#open] = site;
    this.#digits[cellAt(site)] = highestOf(digit);
    this.#toggle(site, digit);
  }

  #undoTo(open: number): void {
    while (this.#open < open) {
      const site = this.#blanks[this.#open++];
      this.#toggle(site, only(this.#digits[cellAt(site)]));
    }
  }

  #toggle(site: Site, digit: Digits): void {
    const used = this.#used;
    used[rowAt(site)] ^= digit;
    used[columnAt(site)] ^= digit;
    used[boxAt(site)] ^= digit;
  }
}

// One for all calls, since making its arrays takes as long as solving a puzzle. Each call resets it.
const solver = new Solver();

export function solve(grid: Grid): Solved {
  return solver.solve(grid);
}
