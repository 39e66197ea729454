import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import { NextbestError, quote } from './errors.js';

const ARRAY_TYPES = { F64: Float64Array, F32: Float32Array, I32: Int32Array, U8: Uint8Array };
type DataType = keyof typeof ARRAY_TYPES;
export type ModelArray = Float64Array | Float32Array | Int32Array | Uint8Array;

/** What a model file holds: JSON settings and named arrays, never code. */
export interface ModelContent<Config = unknown> {
  readonly kind: string;
  /** The version of this kind's format, from 1. */
  readonly version: number;
  readonly config: Config;
  readonly arrays: Readonly<Record<string, ModelArray>>;
}

interface ArrayEntry {
  readonly dtype: DataType;
  readonly shape: readonly number[];
  readonly data_offsets: readonly [number, number];
}

// The safetensors layout: a little-endian 64-bit header length, a JSON header, then the arrays.
const PREFIX_BYTES = 8;
const FORMAT = 'nextbest';
const BLANK_CHECKSUM = '0'.repeat(64);
// Every file opens with these characters, so the checksum has a fixed place.
const OPENING = `{"__metadata__":{"format":"${FORMAT}","checksum":"`;
const CHECKSUM_START = PREFIX_BYTES + OPENING.length;
const CHECKSUM_END = CHECKSUM_START + BLANK_CHECKSUM.length;

const encode = (text: string): Uint8Array => new TextEncoder().encode(text);
const decode = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);
/** SHA-256 of everything that follows the checksum. */
const checksum = (bytes: Uint8Array): string => bytesToHex(sha256(bytes.subarray(CHECKSUM_END)));

export function packModel({ kind, version, config, arrays }: ModelContent): Uint8Array {
  // Widest elements first, so that each array is aligned for readers that map the file.
  const sorted = Object.entries(arrays).sort(
    ([, a], [, b]) => b.BYTES_PER_ELEMENT - a.BYTES_PER_ELEMENT,
  );
  const entries: Record<string, ArrayEntry> = {};
  let size = 0;
  for (const [name, array] of sorted) {
    const types = Object.keys(ARRAY_TYPES) as DataType[];
    const dtype = types.find((type) => array instanceof ARRAY_TYPES[type]) as DataType;
    entries[name] = { dtype, shape: [array.length], data_offsets: [size, size + array.byteLength] };
    size += array.byteLength;
  }
  const metadata = {
    format: FORMAT,
    checksum: BLANK_CHECKSUM,
    kind,
    version: String(version),
    config: JSON.stringify(config),
  };
  const header = encode(`{"__metadata__":${JSON.stringify(metadata)}${listed(entries)}}`);
  const dataStart = PREFIX_BYTES + Math.ceil(header.length / 8) * 8;

  const bytes = new Uint8Array(dataStart + size).fill(0x20, PREFIX_BYTES, dataStart);
  new DataView(bytes.buffer).setBigUint64(0, BigInt(dataStart - PREFIX_BYTES), true);
  bytes.set(header, PREFIX_BYTES);
  for (const [name, array] of sorted) {
    const raw = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(raw, dataStart + entries[name].data_offsets[0]);
  }
  bytes.set(encode(checksum(bytes)), CHECKSUM_START);
  return bytes;
}

/** An object's JSON members, each after a comma. Spreading would put numeric names first. */
function listed(entries: object): string {
  const members = JSON.stringify(entries).slice(1, -1);
  return members && `,${members}`;
}

const damaged = (cause?: unknown): NextbestError =>
  new NextbestError(
    'damaged-model',
    'the model file is truncated or damaged. Restore it from a copy, or train again.',
    {},
    { cause },
  );

/** Refuses a model whose contents do not fit together, which its checksum cannot show. */
export function checkIntact(fits: boolean): void {
  if (!fits) throw damaged();
}

function readHeader(bytes: Uint8Array) {
  if (decode(bytes.subarray(PREFIX_BYTES, CHECKSUM_START)) !== OPENING) {
    throw new NextbestError('not-a-model', 'this is not a nextbest model file.');
  }
  try {
    const length = new DataView(bytes.buffer, bytes.byteOffset).getBigUint64(0, true);
    const dataStart = PREFIX_BYTES + Number(length);
    const header = JSON.parse(decode(bytes.subarray(PREFIX_BYTES, dataStart)));
    const { __metadata__: metadata, ...entries } = header;
    checkIntact(typeof metadata.kind === 'string' && /^[1-9]\d*$/.test(metadata.version));
    return {
      metadata: metadata as Record<string, string>,
      entries: entries as Record<string, ArrayEntry>,
      data: bytes.subarray(dataStart),
    };
  } catch (cause) {
    throw damaged(cause);
  }
}

/** The kind of model in a file, for choosing its loader. */
export function modelKind(bytes: Uint8Array): string {
  return readHeader(bytes).metadata.kind;
}

/** Opens a model of the expected kind, in any format version up to the expected one. */
export function unpackModel<Config>(
  bytes: Uint8Array,
  expected: { readonly kind: string; readonly version: number },
): ModelContent<Config> {
  const { metadata, entries, data } = readHeader(bytes);
  if (metadata.checksum !== checksum(bytes)) throw damaged();
  const { kind } = metadata;
  const version = Number(metadata.version);
  if (kind !== expected.kind) {
    throw new NextbestError(
      'wrong-model',
      `expected a model of kind ${quote(expected.kind)}, but this one is ${quote(kind)}.`,
    );
  }
  if (!(version <= expected.version)) {
    throw new NextbestError(
      'newer-model',
      `the model has format version ${version}; this nextbest reads up to ${expected.version}. Upgrade nextbest.`,
    );
  }
  try {
    const arrays = Object.entries(entries).map(([name, { dtype, data_offsets }]) => {
      const copy = new Uint8Array(data.subarray(...data_offsets));
      checkIntact(copy.length === data_offsets[1] - data_offsets[0]);
      return [name, new ARRAY_TYPES[dtype](copy.buffer)] as const;
    });
    return {
      kind,
      version,
      config: JSON.parse(metadata.config),
      arrays: Object.fromEntries(arrays),
    };
  } catch (cause) {
    throw damaged(cause);
  }
}

/** An error with a code is ours or the system's, such as a library that is not installed. */
function blameContents(error: unknown): never {
  throw (error as { code?: unknown })?.code === undefined ? damaged(error) : error;
}

/**
 * Unpacks a model and builds it, at once or in a promise. Contents that `build` cannot make sense
 * of are refused as damaged; it calls {@link checkIntact} on whatever would only fail later.
 */
export function restoreModel<Config, Model>(
  bytes: Uint8Array,
  expected: { readonly kind: string; readonly version: number },
  build: (content: ModelContent<Config>) => Model,
): Model {
  const content = unpackModel<Config>(bytes, expected);
  checkIntact(!Object.values(content.arrays).some((array) => array.includes(Number.NaN)));
  try {
    const model = build(content);
    return model instanceof Promise ? (model.catch(blameContents) as Model) : model;
  } catch (error) {
    return blameContents(error);
  }
}
