import { InferenceSession, Tensor } from 'onnxruntime-node';

export interface EmbeddingJob {
  /** The path of the ONNX file. */
  readonly weights: string;
  /** For each text, its windows of token ids. */
  readonly texts: readonly (readonly number[][])[];
}

let loading: Promise<InferenceSession> | undefined;

/**
 * The mean of each text's token states, scaled to fill a signed byte. Windows run one at a time:
 * a quantised model scales its activations by batch, so a text's vector would otherwise depend on
 * its neighbours, and on a CPU batching gains little.
 */
export default async function embed({ weights, texts }: EmbeddingJob): Promise<Int8Array[]> {
  loading ??= InferenceSession.create(weights, { intraOpNumThreads: 1, logSeverityLevel: 4 });
  const session = await loading;
  const vectors: Int8Array[] = [];
  for (const windows of texts) {
    let sum: Float32Array | undefined;
    for (const ids of windows) {
      const states = await tokenStates(session, ids);
      const width = states.length / ids.length;
      sum ??= new Float32Array(width);
      for (let start = 0; start < states.length; start += width) {
        for (let i = 0; i < width; i++) sum[i] += states[start + i];
      }
    }
    vectors.push(toBytes(sum as Float32Array));
  }
  return vectors;
}

async function tokenStates(session: InferenceSession, ids: number[]): Promise<Float32Array> {
  const row = (values: BigInt64Array): Tensor => new Tensor('int64', values, [1, ids.length]);
  const outputs = await session.run({
    input_ids: row(BigInt64Array.from(ids, BigInt)),
    attention_mask: row(new BigInt64Array(ids.length).fill(1n)),
    token_type_ids: row(new BigInt64Array(ids.length)),
  });
  const { data, dims } = outputs[session.outputNames[0]];
  if (dims.length !== 3) throw new Error('its first output is not one vector for each token');
  return data as Float32Array;
}

function toBytes(vector: Float32Array): Int8Array {
  let largest = 0;
  for (const value of vector) largest = Math.max(largest, Math.abs(value));
  const bytes = new Int8Array(vector.length);
  for (let i = 0; i < vector.length; i++) bytes[i] = Math.round((vector[i] * 127) / largest);
  return bytes;
}
