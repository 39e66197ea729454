export type Vector = Float32Array | Int8Array;

export function dot(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

/** A copy of length 1. Zero stays zero. */
export function unit(vector: Vector): Float32Array {
  const copy = new Float32Array(vector);
  const scale = 1 / (Math.sqrt(dot(copy, copy)) || 1);
  for (let i = 0; i < copy.length; i++) copy[i] *= scale;
  return copy;
}

/** The place and the cosine of the unit vector that is most like `vector`; -1 for both among none. */
export function nearest(
  vector: Float32Array,
  others: readonly Float32Array[],
): { at: number; similarity: number } {
  const best = { at: -1, similarity: -1 };
  for (let at = 0; at < others.length; at++) {
    const similarity = dot(vector, others[at]);
    if (best.at < 0 || similarity > best.similarity) Object.assign(best, { at, similarity });
  }
  return best;
}
