// `npm install git+URL` packs only the root. So the root carries a copy of every built package, and
// exports each as `nextbest/<package>`. Their libraries are the root's own dependencies.
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packages, root } from './workspace.js';

const dist = join(root, 'dist');
rmSync(dist, { recursive: true, force: true });

for (const { name, folder, manifest } of packages) {
  for (const file of ['package.json', ...manifest.files]) {
    cpSync(join(folder, file), join(dist, 'node_modules', manifest.name, file), {
      recursive: true,
    });
  }
  for (const entry of Object.keys(manifest.exports)) {
    const subpath = entry.slice(1);
    const stub = join(dist, name + subpath);
    mkdirSync(dirname(stub), { recursive: true });
    for (const extension of ['.js', '.d.ts']) {
      writeFileSync(stub + extension, `export * from '${manifest.name}${subpath}';\n`);
    }
  }
}
