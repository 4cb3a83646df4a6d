export { readSave, writeSave } from './file.js';
export { formatSave } from './format.js';
export { type NameProblem, nameProblem } from './names.js';
export { parseSave } from './parse.js';
export { type LogEntry, type Save, SYSTEM_NAME } from './save.js';
