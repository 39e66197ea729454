import type { TaskOptions } from './task.js';

/** Turns texts into vectors whose dot product measures how alike their meanings are. */
export interface TextEmbedder {
  /** One vector of length 1 for each text, in order. */
  embed(texts: readonly string[], options?: TaskOptions): Promise<Float32Array[]>;
}
