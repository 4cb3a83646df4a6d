// The entry point of a thread in which agents think for the browser, in one live match.
import { containUsersCode } from '../sim/executors/threads/containment.js';
import { serveTasks } from '../sim/executors/threads/thread.js';
import { TASKS } from './nimonspoli/web/worker/tasks.js';

containUsersCode();

export default serveTasks(TASKS);
