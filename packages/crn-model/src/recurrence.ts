import { tf } from '@nextbest/neural';

/** A recurrent unit, applied to every row of a batch. Its memory has one or more parts. */
export interface RecurrentUnit {
  /** What the unit computes from its inputs alone, for all rows at once. */
  readonly projections: readonly tf.Tensor[];
  /** The memory after one step, given that step's rows of each projection. */
  step(projections: readonly tf.Tensor[], memory: readonly tf.Tensor[]): tf.Tensor[];
}

export interface Unrolling {
  readonly steps: number;
  /** A column with 1 at each row that begins a history. */
  readonly first: tf.Tensor;
  /** For each part of the memory, what it is before the first step of each lane. */
  readonly carried: readonly tf.Tensor[];
  /** For each row, what the memory's first part starts as. The other parts start as 0. */
  readonly initial?: tf.Tensor;
}

/** `(1 - gate) ∘ old + gate ∘ candidate`, in one multiplication. */
export function blend(gate: tf.Tensor, old: tf.Tensor, candidate: tf.Tensor): tf.Tensor {
  return tf.add(old, tf.mul(gate, tf.sub(candidate, old)));
}

/** Runs a unit along the lanes of a batch. Returns each part of the memory at every row, and at the end. */
export function unroll(
  unit: RecurrentUnit,
  { steps, first, carried, initial }: Unrolling,
): { history: tf.Tensor[]; last: readonly tf.Tensor[] } {
  const byStep = (x: tf.Tensor): tf.Tensor[] => (steps === 1 ? [x] : tf.split(x, steps));
  const projections = unit.projections.map(byStep);
  const continues = byStep(tf.sub(1, first));
  const starts = initial && byStep(tf.mul(initial, first));
  const memories: (readonly tf.Tensor[])[] = [];
  let memory = carried;
  for (let step = 0; step < steps; step++) {
    const before = memory.map((part) => tf.mul(part, continues[step]));
    if (starts) before[0] = tf.add(before[0], starts[step]);
    memory = unit.step(
      projections.map((projection) => projection[step]),
      before,
    );
    memories.push(memory);
  }
  return {
    history: memory.map((_, part) => tf.concat(memories.map((parts) => parts[part]))),
    last: memory,
  };
}
