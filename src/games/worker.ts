import { workerFor } from '../sim/executors/threads/worker.js';
import { loadKit } from './index.js';

/** The entry point of each thread that plays games. */
export default workerFor(loadKit);
