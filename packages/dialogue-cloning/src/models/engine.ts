import { createCheckpoint, type TextEmbedder } from '@nextbest/core';
import type { CompileOptions, NamedWeights } from '@nextbest/neural';
import { type Bert, compileBert } from '@nextbest/text-encoder/bert';
import { unit } from '../data/vectors.js';
import type {
  Architecture,
  ArchitectureName,
  Blueprint,
  Encoding,
  Reader,
} from './architecture.js';
import * as joint from './joint.js';
import { byTurn, SERVING_MEMORY } from './memo.js';
import { turnTokens } from './tokens.js';
import { fineTuningCourse, frozenCourse } from './turns/courses.js';
import { openReader } from './turns/reader.js';

export const ARCHITECTURES: Record<ArchitectureName, Architecture> = {
  turns: { frozenCourse, fineTuningCourse, openReader },
  joint,
};

export async function openEncoding(
  bert: Bert,
  weights: NamedWeights,
  options: CompileOptions,
): Promise<Encoding> {
  const run = await compileBert(bert, weights, options);
  return {
    run,
    meaning: byTurn(async (turn) => (await run(turnTokens(bert, turn))).mean, SERVING_MEMORY),
  };
}

/** Reads every text as a customer's, so that any two can be compared. */
export function toEmbedder({ meaning }: Pick<Encoding, 'meaning'>): TextEmbedder {
  return {
    async embed(texts, options = {}) {
      const checkpoint = createCheckpoint(options);
      const vectors: Float32Array[] = [];
      for (const text of texts) {
        vectors.push(unit(await meaning({ speaker: 'customer', text })));
        await checkpoint({ stage: 'embedding', done: vectors.length, total: texts.length });
      }
      return vectors;
    },
  };
}

/** The three models, running. It keeps no state of any conversation, so any number can share it. */
export interface Engine {
  readonly policies: readonly string[];
  readonly read: Reader;
  readonly embedder: TextEmbedder;
}

export async function startEngine(
  blueprint: Blueprint,
  weights: NamedWeights,
  options: CompileOptions,
  given?: Encoding,
): Promise<Engine> {
  const encoding = given ?? (await openEncoding(blueprint.bert, weights, options));
  const read = await ARCHITECTURES[blueprint.architecture].openReader(
    blueprint,
    weights,
    encoding,
    options,
  );
  return { policies: blueprint.policies, read, embedder: toEmbedder(encoding) };
}
