import { analysisTasks, ReplayThread } from '../sim/analysis/tasks.js';
import { serveTasks } from '../sim/executors/threads/thread.js';
import { reviewTasks } from '../ui/review/stored.js';
import { viewerTasks } from '../ui/web/viewer/steps.js';
import { loadFront, loadKit } from './index.js';

const thread = new ReplayThread(loadKit, loadFront);

/** The entry point of each thread that plays a run's games again, for a report, an export, a review or the browser. */
export default serveTasks({ ...analysisTasks(thread), ...viewerTasks(thread), ...reviewTasks(thread) });
