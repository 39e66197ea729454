// Compiles the kernel into a module that the bundle embeds, so that no file is read at run time.
import { mkdirSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

let binary;
const flags = [
  '-O3',
  '--runtime',
  'stub',
  '--noAssert',
  '--enable',
  'simd',
  '--outFile',
  'kernel.wasm',
];
const { error } = await asc.main(['assembly/index.ts', ...flags], {
  stderr: process.stderr,
  writeFile: (_, contents) => {
    binary = contents;
  },
});
if (error) throw error;
mkdirSync('out', { recursive: true });
writeFileSync('out/kernel.js', `export default '${Buffer.from(binary).toString('base64')}';\n`);
