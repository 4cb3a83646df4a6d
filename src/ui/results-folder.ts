import type { LoadKit } from '../agents/kit.js';
import { type FigureOptions, type Figures, figuresOf } from '../sim/analysis/figures.js';
import { type Named, openRun, type Run } from '../sim/store/manifest.js';
import { unknownName } from '../support/nearest.js';
import type { Front } from './front.js';
import type { Page } from './report/page.js';

export interface Games {
  readonly loadKit: LoadKit;
  loadFront(game: string): Promise<Front | undefined>;
}

export class ResultsFolder {
  readonly folder: string;
  readonly runs: readonly { readonly name: string; readonly label: string; readonly folder: string }[] = [];
  readonly #games: Games;
  readonly #named: Named | undefined;

  private constructor(games: Games, folder: string, named?: Named) {
    this.#named = named;
    this.#games = games;
    this.folder = folder;
  }

  static async open(games: Games, folder: string, named?: Named): Promise<ResultsFolder> {
    const results = new ResultsFolder(games, folder, named);
    await results.openRun();
    return results;
  }

  async openRun(name?: string): Promise<{ run: Run; front: Front | undefined }> {
    if (name !== undefined) throw unknownName('run', name, []);
    const run = await openRun(this.#games.loadKit, this.folder, this.#named);
    return { run, front: await this.#games.loadFront(run.job.game) };
  }

  async report(name: string | undefined, options: FigureOptions): Promise<{ page: Page; figures: Figures }> {
    const { run, front } = await this.openRun(name);
    const figures = await figuresOf(run, front?.map?.(run.job.setup), options);
    // Plot is slow to load, and a run that is refused has no need of it.
    const { runPage } = await import('./report/run-page.js');
    return { page: runPage(figures), figures };
  }
}
