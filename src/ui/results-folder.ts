import type { LoadKit } from '../agents/kit.js';
import { type FigureOptions, type Figures, figuresOf } from '../sim/analysis/figures.js';
import { type Named, openRun, type Run } from '../sim/store/manifest.js';
import { isStudy, openStudy, type StoredStudy } from '../sim/store/study.js';
import { InputError } from '../support/errors.js';
import { unknownName } from '../support/nearest.js';
import { printable } from '../support/text.js';
import type { Front } from './front.js';
import type { Page } from './report/page.js';

export interface Games {
  readonly loadKit: LoadKit;
  loadFront(game: string): Promise<Front | undefined>;
}

/** The folder of any experiment: a tournament's, which is one run, or a study's, which holds its runs by name. */
export class ResultsFolder {
  readonly folder: string;
  readonly study: StoredStudy | undefined;
  readonly #games: Games;
  readonly #named: Named | undefined;

  constructor(games: Games, folder: string, named?: Named) {
    this.#named = named;
    this.#games = games;
    this.folder = folder;
    this.study = isStudy(folder) ? openStudy(folder) : undefined;
  }

  /** The names of a study's runs. */
  get runs(): string[] {
    return this.study?.runs.map(({ name }) => name) ?? [];
  }

  /** Without a name, a study gives its first run. */
  async openRun(name?: string): Promise<{ run: Run; front: Front | undefined }> {
    const run = await openRun(this.#games.loadKit, this.#folderOf(name), this.#named);
    return { run, front: await this.#games.loadFront(run.job.game) };
  }

  /** Without a name, a study gives its own report, which has no `figures`. Plot is slow to load, so it is loaded last. */
  async report(name: string | undefined, options: FigureOptions): Promise<{ page: Page; figures?: Figures }> {
    if (name === undefined && this.study !== undefined) {
      return { page: (await import('./report/studies.js')).studyPage(this.study) };
    }
    const { run, front } = await this.openRun(name);
    const figures = await figuresOf(run, front?.map?.(run.job.setup), options);
    return { page: (await import('./report/run-page.js')).runPage(figures), figures };
  }

  #folderOf(name: string | undefined): string {
    if (name === undefined && this.study === undefined) return this.folder;
    const run = this.study?.runs.find((run) => name === undefined || run.name === name);
    if (run !== undefined) return run.folder;
    if (name !== undefined) throw unknownName('run', name, this.runs);
    throw new InputError(`${printable(this.folder)} has no games yet`);
  }
}
