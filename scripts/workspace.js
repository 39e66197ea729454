import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

export const readManifest = (folder) =>
  JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

export const packages = readdirSync(join(root, 'packages')).map((name) => {
  const folder = join(root, 'packages', name);
  return { name, folder, manifest: readManifest(folder) };
});

/** The other people's libraries that our packages need at run time, as `[name, range]` pairs. */
export const libraries = packages
  .flatMap(({ manifest }) => Object.entries(manifest.dependencies ?? {}))
  .filter(([name]) => !name.startsWith('@nextbest/'));
