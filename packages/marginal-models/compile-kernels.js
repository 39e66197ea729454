// Compiles assembly/ to WebAssembly, as a module that tests and the bundle can both import.
import { writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const flags = `-O3 --converge --noAssert --runtime stub --enable simd,threads --importMemory
  --sharedMemory --zeroFilledMemory --initialMemory 1 --maximumMemory 65536 --use abort=`;

const { error } = await asc.main(
  ['assembly/index.ts', '--outFile', 'kernels.wasm', ...flags.split(/\s+/)],
  {
    stderr: process.stderr,
    writeFile: (_, bytes) =>
      writeFileSync(
        'src/boosting/kernels.generated.ts',
        `export const KERNELS_BASE64: string = '${Buffer.from(bytes).toString('base64')}';\n`,
      ),
  },
);
if (error) throw error;
