import { bundle } from '../../tsup.base.js';

export default bundle({ entry: ['src/index.ts', 'src/worker.ts', 'src/bert/index.ts'] });
