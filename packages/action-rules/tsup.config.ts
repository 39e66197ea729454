import { bundle } from '../../tsup.base.js';

export default [
  bundle({ entry: ['src/index.ts', 'src/spark.ts'], clean: ['!engines/**'] }),
  // One file each: a worker starts sooner, and a Spark task is shipped by itself.
  bundle({
    entry: ['src/engines/worker.ts', 'src/engines/spark-task.ts'],
    outDir: 'dist/engines',
    splitting: false,
    clean: false,
  }),
];
