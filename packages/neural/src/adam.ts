import { sizeOf, type Weights } from './network.js';

export interface AdamOptions {
  /** Shrinks matrices by this share of the learning rate at each step. Default 0. */
  readonly weightDecay?: number;
}

const FIRST_DECAY = 0.9;
const SECOND_DECAY = 0.999;
const EPSILON = 1e-8;

/** Adam (Kingma and Ba 2015) with decoupled weight decay. Returns a step that updates in place. */
export function createAdam(
  { layout, values }: Weights,
  { weightDecay = 0 }: AdamOptions = {},
): (gradient: Float32Array, learningRate: number) => void {
  const first = new Float64Array(values.length);
  const second = new Float64Array(values.length);
  let steps = 0;
  return (gradient, learningRate) => {
    steps++;
    const correction = Math.sqrt(1 - SECOND_DECAY ** steps);
    const rate = (learningRate * correction) / (1 - FIRST_DECAY ** steps);
    const epsilon = EPSILON * correction;
    let start = 0;
    for (const { shape } of layout) {
      const end = start + sizeOf(shape);
      const kept = shape.length > 1 ? 1 - learningRate * weightDecay : 1;
      for (let i = start; i < end; i++) {
        const slope = gradient[i];
        const mean = FIRST_DECAY * first[i] + (1 - FIRST_DECAY) * slope;
        const square = SECOND_DECAY * second[i] + (1 - SECOND_DECAY) * slope * slope;
        first[i] = mean;
        second[i] = square;
        values[i] = values[i] * kept - (rate * mean) / (Math.sqrt(square) + epsilon);
      }
      start = end;
    }
  };
}
