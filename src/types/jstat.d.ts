// The package has no types; these are the parts that we use.
declare module 'jstat' {
  const jStat: {
    beta: { cdf(x: number, a: number, b: number): number; inv(p: number, a: number, b: number): number };
    normal: { inv(p: number, mean: number, deviation: number): number };
    studentt: { inv(p: number, freedom: number): number };
    inv(matrix: number[][]): number[][];
  };
  export default jStat;
}
