// A trained policy, saved as ONNX, as an agent of any game that has an encoding.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, isAbsolute, join } from 'node:path';
import type * as Onnx from 'onnxruntime-web';
import type { SeatView } from '../../engine/game.js';
import { causeOf, codeOf, InputError, messageOf } from '../../support/errors.js';
import { packagePath } from '../../support/package.js';
import { printable, quoted } from '../../support/text.js';
import { checkFile } from '../../support/text-file.js';
import type { Answer, BaseAgent } from '../base.js';
import { type Encoding, encodingOf } from '../encoding.js';
import type { Loaded } from '../entrant.js';
import type { Kit } from '../kit.js';
import type { Bases } from './modules.js';
import { Monitor } from './monitor.js';
import { OWN_FILE } from './versions.js';

const RUNTIME = 'onnxruntime-web';
const INPUT = 'observation';
const MAX_FILE_MB = 1000;

/** Gives a score for each action number. */
type Model = (observation: Float32Array) => Promise<ArrayLike<number>>;

/** `shown` is how an error names the file. */
export async function loadModel(kit: Kit, path: string, shown: string, bases: Bases): Promise<Loaded> {
  const encoding = encodingOf(kit);
  const monitor = new Monitor(dirname(path));
  try {
    monitor.noteRead(path, false, OWN_FILE);
    const bytes = read(path, 'it');
    const externalData = dataFilesOf(bytes).map((name) => {
      const file = join(dirname(path), name);
      monitor.noteRead(file);
      return { path: name, data: read(file, `its data file ${name}`) };
    });
    // Looks at the files again, in case a trainer was writing one.
    monitor.files();
    const model = await openModel(bytes, externalData, encoding, kit.game.name);
    return { exported: agentOf(model, encoding, bases.BaseAgent as typeof BaseAgent), monitor };
  } catch (error) {
    throw new InputError(printable(`cannot load ${shown}: ${messageOf(error)}`));
  }
}

function read(path: string, what: string): Buffer {
  try {
    checkFile(path, MAX_FILE_MB);
    return readFileSync(path);
  } catch (error) {
    throw new Error(`${what} cannot be read: ${causeOf(error)}`);
  }
}

// In protobuf, a tensor names its file in an `external_data` entry: a tag, a length, the key "location", and the value.
const EXTERNAL_DATA = 0x6a;
const LOCATION = '\x0a\x08location\x12';

/** The files that hold a model's weights, as PyTorch saves them by default. They keep their names if it is renamed. */
function dataFilesOf(model: Buffer): string[] {
  const names = new Set<string>();
  for (let key = model.indexOf(LOCATION); key >= 0; key = model.indexOf(LOCATION, key + 1)) {
    if (model[key - 2] !== EXTERNAL_DATA && model[key - 3] !== EXTERNAL_DATA) continue;
    let at = key + LOCATION.length;
    // A length from 128 takes two bytes.
    const length = model[at] < 128 ? model[at++] : model[at++] - 128 + 128 * model[at++];
    const name = model.toString('utf8', at, at + length);
    if (isAbsolute(name) || name.split(/[/\\]/).includes('..'))
      throw new Error(`its data file ${name} is outside its folder`);
    names.add(name);
  }
  return [...names];
}

/** npm installs nothing beside the Python package's copy of this code, so the current folder is searched too. */
function loadRuntime(): typeof Onnx {
  const require = createRequire(packagePath('package.json'));
  try {
    return require(require.resolve(RUNTIME, { paths: [packagePath(), process.cwd()] }));
  } catch (error) {
    if (codeOf(error) !== 'MODULE_NOT_FOUND') throw error;
    throw new Error(`an ONNX model needs ${RUNTIME}. Install it with: npm install ${RUNTIME}`);
  }
}

/** A session's memory is outside the heap, and a server loads its models again for each match. */
const SESSIONS = new FinalizationRegistry((session: Onnx.InferenceSession) => void session.release());

/** It runs the model once, since its declared sizes may be only names. */
async function openModel(
  bytes: Buffer,
  externalData: Onnx.ExternalDataFileDescription[],
  { observationNames: { length: inputs }, actionNames: { length: actions } }: Encoding,
  game: string,
): Promise<Model> {
  const { env, InferenceSession, Tensor } = loadRuntime();
  // Each of our own threads has its own runtime.
  env.wasm.numThreads = 1;
  env.logLevel = 'fatal';
  const session = await InferenceSession.create(bytes, { externalData, logSeverityLevel: 4 }).catch(
    (error: unknown) => {
      throw new Error(`it is not an ONNX model that ${RUNTIME} can run. ${messageOf(error)}`);
    },
  );
  const outputs = session.outputNames.slice(0, 1);
  const run = async (observation: Float32Array): Promise<Onnx.Tensor> =>
    (await session.run({ [INPUT]: new Tensor('float32', observation, [1, inputs]) }, outputs))[outputs[0]];
  const model: Model = async (observation) => (await run(observation)).data as Float32Array;
  SESSIONS.register(model, session);

  const [input, ...others] = session.inputMetadata;
  if (input?.name !== INPUT || others.length > 0) {
    throw new Error(
      `its one input must be named ${INPUT}, but it has ${session.inputNames.map((name) => quoted(name)).join(' and ') || 'none'}`,
    );
  }
  const fits = (size: number | string, at: number): boolean => typeof size === 'string' || size === [1, inputs][at];
  if (input.isTensor && (input.type !== 'float32' || input.shape.length !== 2 || !input.shape.every(fits))) {
    throw new Error(
      `it takes ${input.type} in the shape [${input.shape.join(', ')}], but ${game} gives float32 in [batch, ${inputs}]`,
    );
  }
  const { type, dims, size } = await run(new Float32Array(inputs));
  if (size !== actions || (type !== 'float32' && type !== 'float64')) {
    throw new Error(
      `its first output is ${type} in the shape [${dims.join(', ')}], but ${game} needs a float32 score for each of ${actions} actions`,
    );
  }
  return model;
}

function agentOf(model: Model, encoding: Encoding, Base: typeof BaseAgent): unknown {
  return class Policy extends Base<unknown, SeatView, { temperature: number }> {
    static override readonly parameters = {
      temperature: { default: 0, min: 0, max: 100, about: 'above 0, it samples by the softmax of score / temperature' },
    };

    decide(view: SeatView): Answer<unknown> {
      const mask = new Uint8Array(encoding.actionNames.length);
      encoding.mask(view, mask);
      const legal: number[] = [];
      for (let number = mask.indexOf(1); number >= 0; number = mask.indexOf(1, number + 1)) legal.push(number);
      return legal.length === 1 ? encoding.actionOf(view, legal[0]) : this.#choose(view, legal);
    }

    async #choose(view: SeatView, legal: readonly number[]): Promise<unknown> {
      const observation = new Float32Array(encoding.observationNames.length);
      encoding.observe(view, observation);
      const all = await model(observation);
      const scores = legal.map((number) => all[number]);
      const best = Math.max(...scores);
      if (!Number.isFinite(best)) throw new Error(`the model's best score for a legal action is ${best}`);
      const { temperature } = this.params;
      const at =
        temperature === 0
          ? scores.indexOf(best)
          : sample(
              scores.map((score) => Math.exp((score - best) / temperature)),
              view.random(),
            );
      this.explain(
        () =>
          `${encoding.actionNames[legal[at]]} scored ${scores[at].toPrecision(3)}, of ${legal.length} legal actions`,
      );
      return encoding.actionOf(view, legal[at]);
    }
  };
}

/** An index, each as likely as its weight, for a fraction from 0 up to 1. */
function sample(weights: readonly number[], fraction: number): number {
  let left = fraction * weights.reduce((sum, weight) => sum + weight);
  for (const [at, weight] of weights.entries()) {
    left -= weight;
    if (left < 0) return at;
  }
  // Rounding has left a little over.
  return weights.findLastIndex((weight) => weight > 0);
}
