import { resolve } from 'node:path';
import { admits, isChoiceParameter, isNumberParameter, type Parameter } from '../../engine/parameters.js';
import { InputError } from '../../support/errors.js';
import { locatePath } from '../../support/package.js';
import { printable } from '../../support/text.js';
import type { AgentClass } from '../base.js';
import type { CodeMonitor, Loaded } from '../entrant.js';
import type { Kit } from '../kit.js';
import { type AgentSpec, gameFileSpec, isModel } from '../spec.js';
import { loadModel } from './model.js';
import { type Bases, loadModule } from './modules.js';
import { changeIn, pathOf, withFiles } from './versions.js';

type Problem = (cause: string) => InputError;

/** The class is known by its shape, since the file may have imported another copy of this package. */
export async function loadAgentFile(
  kit: Kit,
  spec: AgentSpec,
  bases: Bases,
  loaded = new Map<string, Loaded>(),
): Promise<{ Class: AgentClass; monitor: CodeMonitor }> {
  const problem: Problem = (cause) => new InputError(`${printable(spec.source)} ${cause}`);
  const { game } = kit;
  const path = pathOf(spec);
  // A model is bound to the game's encoding, so the game is part of the key.
  const version = JSON.stringify([path, spec.hash, spec.files, game.name, kit.monitor?.files()]);
  const module =
    loaded.get(version) ??
    (await (isModel(path) ? loadModel(kit, path, spec.source, bases) : loadModule(path, spec.source, bases)));
  loaded.set(version, module);

  const Class = module.exported as AgentClass | undefined;
  if (Class === undefined) throw problem('has no default export. Write: export default class extends Agent { … }');
  if (typeof Class !== 'function' || typeof Class.prototype?.decide !== 'function' || !('parameters' in Class)) {
    throw problem("must export a class that extends one of the package's agents, such as Agent");
  }
  if (Class.game !== undefined && Class.game !== game.name) {
    throw problem(`is an agent for ${Class.game}, not for ${game.name}. Add --game ${Class.game}`);
  }
  checkDeclarations(Class.parameters, 'parameter', problem);
  checkSpelling(Class.prototype, problem);
  return { Class, monitor: module.monitor };
}

/** A `Buy` or a `use_card` would never be called, and the default would play in its place without a word. */
function checkSpelling(prototype: object, problem: Problem): void {
  const bare = (name: string): string => name.replace(/(?<=.)_(?=.)/g, '').toLowerCase();
  const own = Object.getOwnPropertyNames(prototype);
  for (let base = Object.getPrototypeOf(prototype); base !== null; base = Object.getPrototypeOf(base)) {
    for (const meant of Object.getOwnPropertyNames(base).filter((name) => !own.includes(name))) {
      const misspelt = own.find((name) => bare(name) === bare(meant));
      if (misspelt !== undefined)
        throw problem(`has a method ${printable(misspelt)}, which is never asked. Name it ${meant}`);
    }
  }
}

const kits = new Map<string, Kit>();

/** Loads a user's game, and loads it again whenever one of its files has changed. */
export async function loadKitFile(path: string, bases: Bases): Promise<Kit> {
  const spec = gameFileSpec(resolve(locatePath(path)));
  const known = kits.get(spec.source);
  if (known?.monitor && changeIn(withFiles(spec, known.monitor.files())) === undefined) return known;
  const { exported, monitor } = await loadModule(pathOf(spec), path, bases);
  const kit = { ...checkKit(exported as Kit | undefined, path), monitor };
  kits.set(spec.source, kit);
  return kit;
}

function checkKit(kit: Kit | undefined, path: string): Kit {
  const problem: Problem = (cause) => new InputError(`${printable(path)} ${cause}`);
  const game = kit?.game;
  if (typeof game?.prepare !== 'function' || !kit?.agents?.[kit.standIn] || !Array.isArray(kit.demonstration)) {
    throw problem('must export by default a kit: { game, agents, standIn, demonstration }');
  }
  if (typeof game.name !== 'string' || ![game.endings, game.measures].every(isListOfWords)) {
    throw problem("must give its game's name, and its endings and measures as lists of plain words");
  }
  if (!(game.players?.min >= 1 && game.players.min <= game.players.max && game.players.max <= 4)) {
    throw problem("must give its game's players as { min, max }, from 1 to 4");
  }
  checkDeclarations(game.settings, 'setting', problem);
  return kit;
}

function isListOfWords(list: unknown): boolean {
  return Array.isArray(list) && list.every((word) => /^[A-Za-z]\w*$/.test(word));
}

function checkDeclarations(declared: unknown, what: string, problem: Problem): void {
  if (typeof declared !== 'object' || declared === null) throw problem(`must declare its ${what}s as an object`);
  for (const [key, parameter] of Object.entries(declared)) {
    const fault = (cause: string): InputError => problem(`declares the ${what} ${printable(key)}, ${cause}`);
    if (key === 'name' || !/^[A-Za-z_]\w*$/.test(key)) throw fault('which must be a plain word other than "name"');
    if (!isValid(parameter)) {
      throw fault(
        'which must be { default, min, max }, { default, choices } or { default: true }, its default allowed',
      );
    }
  }
}

function isValid(parameter: Parameter | null): boolean {
  if (typeof parameter !== 'object' || parameter === null) return false;
  if (isChoiceParameter(parameter) && !Array.isArray(parameter.choices)) return false;
  if (isNumberParameter(parameter) && ![parameter.min, parameter.max].every(Number.isFinite)) return false;
  return admits(parameter, parameter.default);
}
