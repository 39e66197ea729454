import { open } from 'node:fs/promises';

interface Entry {
  readonly dtype: string;
  readonly shape: readonly number[];
  readonly data_offsets: readonly [number, number];
}

export interface StoredTensor {
  readonly shape: readonly number[];
  read(): Promise<Float32Array>;
}

const PREFIX_BYTES = 8;
/** The format's own limit. */
const LONGEST_HEADER = 100e6;

function fromHalf(bits: number): number {
  const exponent = (bits >> 10) & 31;
  const fraction = (bits & 1023) / 1024;
  const size = exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15);
  return bits >> 15 ? -size : size;
}

const DECODERS = new Map<string, (buffer: ArrayBuffer) => Float32Array>([
  ['F32', (buffer) => new Float32Array(buffer)],
  ['F16', (buffer) => new Float32Array(new Uint16Array(buffer)).map(fromHalf)],
  [
    'BF16',
    (buffer) =>
      new Float32Array(new Uint32Array(new Uint16Array(buffer)).map((bits) => bits << 16).buffer),
  ],
]);

/** Opens a safetensors file for `use`, which reads only the tensors that it wants. */
export async function withSafetensors<T>(
  path: string,
  use: (tensors: ReadonlyMap<string, StoredTensor>) => Promise<T>,
): Promise<T> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    const read = async (start: number, length: number, most = size): Promise<ArrayBuffer> => {
      if (start + length > size || length > most)
        throw new Error('its weights file is truncated or damaged');
      const { buffer } = await file.read(new Uint8Array(length), 0, length, start);
      return buffer.buffer;
    };
    const headerBytes = Number(new DataView(await read(0, PREFIX_BYTES)).getBigUint64(0, true));
    const header = new TextDecoder().decode(await read(PREFIX_BYTES, headerBytes, LONGEST_HEADER));
    const tensors = Object.entries<Entry>(JSON.parse(header)).map(([name, entry]) => {
      const readTensor = async (): Promise<Float32Array> => {
        const decode = DECODERS.get(entry.dtype);
        if (!decode)
          throw new Error(`its weight ${name} is of the unsupported type ${entry.dtype}`);
        const [start, end] = entry.data_offsets;
        return decode(await read(PREFIX_BYTES + headerBytes + start, end - start));
      };
      return [name, { shape: entry.shape, read: readTensor }] as const;
    });
    return await use(new Map(tensors));
  } finally {
    await file.close();
  }
}
