import { sizeOf, type Weights } from './weights.js';

export interface AdamOptions {
  /** Shrinks matrices by this share of the learning rate at each step. Default 0. */
  readonly weightDecay?: number;
  /** Multiplies the learning rate, for each weight of the layout. Default 1. */
  readonly rateScales?: readonly number[];
  /** Where an earlier run stopped. It is updated in place. */
  readonly state?: AdamState;
}

/** The running means of the gradient and of its square. */
export interface AdamState {
  readonly first: Float32Array;
  readonly second: Float32Array;
  steps: number;
}

export const createAdamState = ({ values }: Weights): AdamState => ({
  first: new Float32Array(values.length),
  second: new Float32Array(values.length),
  steps: 0,
});

const FIRST_DECAY = 0.9;
const SECOND_DECAY = 0.999;
const EPSILON = 1e-8;
/** Keeps the means of an idle weight from decaying into subnormal numbers, which are slow. */
const TINY = 1e-30;

type Stretch = Record<'start' | 'end' | 'kept' | 'rate' | 'epsilon', number>;

/** The hot loop, over one weight. */
function update(
  values: Float32Array,
  { first, second }: AdamState,
  gradient: Float32Array,
  { start, end, kept, rate, epsilon }: Stretch,
): void {
  // Local copies are unboxed once; the module's constants would be loaded at every element.
  const firstDecay = +FIRST_DECAY;
  const secondDecay = +SECOND_DECAY;
  const tiny = +TINY;
  for (let i = start; i < end; i++) {
    const slope = gradient[i];
    const mean = firstDecay * first[i] + (1 - firstDecay) * slope + tiny;
    const square = secondDecay * second[i] + (1 - secondDecay) * slope * slope + tiny;
    first[i] = mean;
    second[i] = square;
    values[i] = values[i] * kept - (rate * mean) / (Math.sqrt(square) + epsilon);
  }
}

/** Adam (Kingma and Ba 2015) with decoupled weight decay. Returns a step that updates in place. */
export function createAdam(
  weights: Weights,
  { weightDecay = 0, rateScales, state = createAdamState(weights) }: AdamOptions = {},
): (gradient: Float32Array, learningRate: number) => void {
  const { layout, values } = weights;
  return (gradient, learningRate) => {
    const steps = ++state.steps;
    const correction = Math.sqrt(1 - SECOND_DECAY ** steps);
    const epsilon = EPSILON * correction;
    let start = 0;
    for (const [at, { shape }] of layout.entries()) {
      const end = start + sizeOf(shape);
      const scaled = learningRate * (rateScales?.[at] ?? 1);
      const rate = (scaled * correction) / (1 - FIRST_DECAY ** steps);
      const kept = shape.length > 1 ? 1 - scaled * weightDecay : 1;
      update(values, state, gradient, { start, end, kept, rate, epsilon });
      start = end;
    }
  };
}
