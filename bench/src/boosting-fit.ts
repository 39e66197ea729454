// Usage: boosting-fit.ts FILE ROWS THREADS. The counterpart of `lightgbm_fit.py matrix`, in a
// process of its own so that its memory can be measured.
import { logLoss, trainGbm } from '@nextbest/marginal-models';
import { readMatrix } from './boosting-peer.js';
import { timed } from './harness.js';

const [rows, threads] = process.argv.slice(3).map(Number);
const table = readMatrix(process.argv[2], rows);
const target = table.names[table.names.length - 1];
const fit = await timed(() => trainGbm(table, { target, threads }));
const predict = await timed(() => fit.result.predict(table));
const loss = logLoss(predict.result, table.numbers(target));
console.log(JSON.stringify({ fit: fit.seconds, predict: predict.seconds, loss }));
