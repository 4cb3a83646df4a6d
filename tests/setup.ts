import fc from 'fast-check';
import { afterAll } from 'vitest';
import { killLeftovers } from './support/command.js';

// The same cases on every run. To explore, set FC_SEED and FC_RUNS.
fc.configureGlobal({ seed: Number(process.env.FC_SEED ?? 2026), numRuns: Number(process.env.FC_RUNS ?? 100) });

afterAll(killLeftovers);
