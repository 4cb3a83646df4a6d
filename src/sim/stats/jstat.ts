import { loadLibrary } from '../../support/package.js';

/** The package has no types; these are the parts that we use. */
interface JStat {
  beta: { cdf(x: number, a: number, b: number): number; inv(p: number, a: number, b: number): number };
  normal: { inv(p: number, mean: number, deviation: number): number };
  studentt: { inv(p: number, freedom: number): number };
  inv(matrix: number[][]): number[][];
}

let loaded: JStat | undefined;

/** Loaded at first use, so that no run waits for it to start. */
export function jStat(): JStat {
  loaded ??= loadLibrary<JStat>('jstat');
  return loaded;
}
