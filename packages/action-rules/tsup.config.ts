import { bundle } from '../../tsup.base.js';

export default bundle({
  entry: { index: 'src/index.ts', worker: 'src/engines/worker.ts' },
  // Each entry is one file: a worker starts sooner, and a Spark task is shipped by itself.
  splitting: false,
});
