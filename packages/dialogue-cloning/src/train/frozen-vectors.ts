import type { Bert } from '@nextbest/text-encoder/bert';
import type { Encoding } from '../models/architecture.js';
import { TURN_TOKENS, turnTokens } from '../models/tokens.js';
import type { Session } from './fit.js';

const LARGEST_BYTE = 127;

/**
 * Encodes each text once, into bytes, with the pretrained encoder, to which all speakers are
 * alike. Returns a function that gives a text's vector.
 */
export async function embedTexts(
  texts: readonly string[],
  bert: Bert,
  { run }: Encoding,
  session: Session,
): Promise<(text: string) => Int8Array | undefined> {
  const { progress, checkpoint } = session;
  const { width } = bert.config;
  if (progress.embedded === 0) progress.vectors = new Int8Array(texts.length * width);
  const vectorAt = (at: number): Int8Array =>
    progress.vectors.subarray(at * width, (at + 1) * width);
  try {
    while (progress.embedded < texts.length) {
      const start = performance.now();
      const tokens = turnTokens(bert, { speaker: 'customer', text: texts[progress.embedded] });
      if (tokens.ids.length === TURN_TOKENS) progress.shortened++;
      const { mean } = await run(tokens);
      const largest = mean.reduce(
        (most, value) => Math.max(most, Math.abs(value)),
        Number.MIN_VALUE,
      );
      vectorAt(progress.embedded++).set(
        mean.map((value) => Math.round((value / largest) * LARGEST_BYTE)),
      );
      progress.seconds.embedding += (performance.now() - start) / 1000;
      if (session.isDue()) await session.save();
      await checkpoint({ stage: 'embedding', done: progress.embedded, total: texts.length });
    }
  } catch (error) {
    if (session.signal?.aborted) await session.save();
    throw error;
  }
  const places = new Map(texts.map((text, at) => [text, at]));
  return (text) => (places.has(text) ? vectorAt(places.get(text) as number) : undefined);
}
