import fc from 'fast-check';
import { afterAll } from 'vitest';
import { killLeftovers, scratch } from './support/command.js';

// The same cases on every run. To explore, set FC_SEED and FC_RUNS.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 2026), numRuns: Number(process.env.FC_RUNS ?? 100) });

// The library notes there which agents have been run.
process.env.NIMONSPOLI_DATA = scratch();

afterAll(killLeftovers);
