// The package's main entry loads all seven generators and Node's crypto; this file is the one that we use.
declare module 'seedrandom/lib/tychei.js' {
  export default function tychei(seed: number): { int32: () => number };
}
