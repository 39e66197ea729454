export { readModel, writeModel } from './model-file.js';
export { readDecisionLog } from './read-decision-log.js';
export { readBytes, readJson } from './read-file.js';
export { type ReadOptions, readTable } from './read-table.js';
export { writeCsv } from './write-csv.js';
export { checkWritable, writeFileAtomically } from './write-file.js';
