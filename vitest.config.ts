import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const packages = fileURLToPath(new URL('packages', import.meta.url));

export default defineConfig({
  resolve: {
    alias: [{ find: /^@nextbest\/([\w-]+)$/, replacement: `${packages}/$1/src/index.ts` }],
  },
  test: {
    include: ['{packages,examples}/*/{src,test}/**/*.test.ts', 'test/**/*.test.ts'],
    setupFiles: ['test/seed-properties.ts'],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
