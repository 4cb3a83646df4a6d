import { serveTasks } from '../sim/executors/threads/thread.js';
import { gameTasks } from '../sim/executors/threads/worker.js';
import { loadKit } from './index.js';

/** The entry point of each thread that plays games. */
export default serveTasks(gameTasks(loadKit));
