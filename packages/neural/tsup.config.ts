import { bundle } from '../../tsup.base.js';

export default bundle({
  entry: ['src/index.ts', 'src/gradients.ts', 'src/worker.ts'],
  external: ['#gradients'],
  noExternal: [/register_all_gradients/],
  esbuildOptions: (options) => {
    options.legalComments = 'eof';
  },
});
