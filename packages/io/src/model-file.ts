import { namingFile } from './file-faults.js';
import { readBytes } from './read-file.js';
import { writeFileAtomically } from './write-file.js';

/** Saves a model. If that fails or is interrupted, a file already at `path` stays as it was. */
export async function writeModel(
  path: string,
  model: { toBytes(): Uint8Array | Promise<Uint8Array> },
): Promise<void> {
  await writeFileAtomically(path, await model.toBytes());
}

/** Opens a model file with its package's loader, such as `loadCrn`. Errors name the file. */
export function readModel<Model>(
  path: string,
  load: (bytes: Uint8Array) => Model | Promise<Model>,
): Promise<Model> {
  return namingFile(path, async () => load(await readBytes(path)));
}
