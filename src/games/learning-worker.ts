// The entry point of each thread of a batched environment.
import { playShare } from '../sim/learning/threads.js';
import { loadKit } from './index.js';

await playShare(loadKit);
