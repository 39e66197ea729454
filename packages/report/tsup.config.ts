import { bundle } from '../../tsup.base.js';

export default [
  bundle({ clean: ['!dashboard.cjs'] }),
  // The script that the NPS dashboard carries, with everything that it imports.
  bundle({
    entry: { dashboard: 'src/nps/client/main.ts' },
    format: 'iife',
    outExtension: () => ({ js: '.cjs' }),
    platform: 'browser',
    target: 'es2022',
    noExternal: [/./],
    minify: true,
    clean: false,
  }),
];
