import { CholeskyDecomposition, Matrix } from 'ml-matrix';

export type Vector = Float32Array | Float64Array;

export function dot(a: Vector, b: Vector): number {
  // Four sums, so that each addition need not wait for the one before.
  let s0 = 0;
  let s1 = 0;
  let s2 = 0;
  let s3 = 0;
  let i = 0;
  for (; i + 3 < a.length; i += 4) {
    s0 += a[i] * b[i];
    s1 += a[i + 1] * b[i + 1];
    s2 += a[i + 2] * b[i + 2];
    s3 += a[i + 3] * b[i + 3];
  }
  for (; i < a.length; i++) s0 += a[i] * b[i];
  return s0 + s1 + s2 + s3;
}

/** Adds `scale * vector` to `sum`, in place, and returns `sum`. */
export function addScaled<T extends Vector>(sum: T, vector: Vector, scale = 1): T {
  for (let i = 0; i < sum.length; i++) sum[i] += scale * vector[i];
  return sum;
}

/** Scales to length 1, in place. Zero stays zero. */
export function normalise<T extends Vector>(vector: T): T {
  const scale = 1 / (Math.sqrt(dot(vector, vector)) || 1);
  for (let i = 0; i < vector.length; i++) vector[i] *= scale;
  return vector;
}

export function centroid(vectors: readonly Float32Array[]): Float32Array {
  const sum = new Float32Array(vectors[0]?.length ?? 0);
  for (const vector of vectors) addScaled(sum, vector, 1 / vectors.length);
  return sum;
}

export function zeros(rows: number, columns: number): Float64Array[] {
  return Array.from({ length: rows }, () => new Float64Array(columns));
}

/** The inverse of a positive definite matrix, of which only the lower triangle is read. */
export function invert(lower: readonly Float64Array[]): Float64Array[] {
  if (lower.length === 0) return [];
  const whole = lower.map((row, i) => Array.from(row, (value, j) => (j > i ? lower[j][i] : value)));
  const inverse = new CholeskyDecomposition(whole).solve(Matrix.eye(lower.length));
  return inverse.to2DArray().map((row) => Float64Array.from(row));
}

export function multiply(matrix: readonly Vector[], vector: Vector): Float64Array {
  return Float64Array.from(matrix, (row) => dot(row, vector));
}

/** Adds `scale` times the outer product of `vector` with itself to a lower triangle. */
export function addOuter(lower: readonly Float64Array[], vector: Vector, scale = 1): void {
  for (let i = 0; i < vector.length; i++) {
    const row = lower[i];
    const scaled = scale * vector[i];
    for (let j = 0; j <= i; j++) row[j] += scaled * vector[j];
  }
}
