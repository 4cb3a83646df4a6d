import { createRequire } from 'node:module';

/** The package has no types; these are the parts that we use. */
interface JStat {
  beta: { cdf(x: number, a: number, b: number): number; inv(p: number, a: number, b: number): number };
  normal: { inv(p: number, mean: number, deviation: number): number };
  studentt: { inv(p: number, freedom: number): number };
  inv(matrix: number[][]): number[][];
}

let loaded: JStat | undefined;

/** Loaded at first use, so that no run waits for it to start. An `import` would also scan the whole file for exports. */
export function jStat(): JStat {
  loaded ??= createRequire(import.meta.url)('jstat') as JStat;
  return loaded;
}
