// Compiles assembly/ to WebAssembly, as a module that tests and the bundle can both import.
import { writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';
import { compileAssembly } from '../../scripts/compile-assembly.js';

const flags = `-O3 --converge --noAssert --runtime stub --enable simd,threads --importMemory
  --sharedMemory --zeroFilledMemory --initialMemory 1 --maximumMemory 65536 --use abort=`;

writeFileSync(
  'src/boosting/kernels.generated.ts',
  `export const KERNELS_BASE64: string = '${await compileAssembly(asc, flags)}';\n`,
);
