import type { Options } from 'tsup';

/** Bundles a package's JavaScript. Declarations come from `tsc --build`, which also type-checks. */
export function bundle(options: Options = {}): Options {
  return {
    entry: ['src/index.ts'],
    format: 'esm',
    target: 'node20',
    clean: true,
    silent: true,
    ...options,
  };
}
