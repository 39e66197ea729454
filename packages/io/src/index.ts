export { writeCsv } from './csv/write-csv.js';
export { readModel, writeModel } from './model-file.js';
export { readDecisionLog } from './read-decision-log.js';
export { readBytes, readJson, readText } from './read-file.js';
export type { ReadOptions } from './read-options.js';
export { readTable } from './read-table.js';
export { checkWritable, writeFileAtomically } from './write-file.js';
