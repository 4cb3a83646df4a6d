import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { TestProject } from 'vitest/node';

declare module 'vitest' {
  interface ProvidedContext {
    temporary: string;
  }
}

/** Vitest's global setup: one folder for all that the tests write, which goes when they end. */
export function setup(project: TestProject): () => void {
  const folder = mkdtempSync(join(tmpdir(), 'nimonspoli-test-'));
  project.provide('temporary', folder);
  return () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
}
