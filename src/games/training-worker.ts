import { serveTasks } from '../sim/executors/threads/thread.js';
import { trainingTasks } from './nimonspoli/training/tasks.js';

/** The entry point of each thread that plays the games of `train`. */
export default serveTasks(trainingTasks);
