// Figure 2's two ends: speech recognition before the agent, and synthesis after it.
import { checkNumber } from '@nextbest/core';
import type { Conversation } from './conversation.js';
import type { Reply } from './round.js';

/** One channel of samples from -1 to 1. */
export interface Audio {
  readonly samples: Float32Array;
  readonly sampleRate: number;
}

export interface Recogniser {
  recognise(audio: Audio): Promise<string>;
}

export interface Synthesiser {
  synthesise(text: string): Promise<Audio>;
}

/** What `pipeline('automatic-speech-recognition', …)` of transformers.js returns. */
export interface RecognitionPipeline {
  (samples: Float32Array, options: never): Promise<{ text: string } | { text: string }[]>;
  readonly processor?: {
    readonly feature_extractor?: { readonly config?: { readonly sampling_rate?: number } };
  };
}

/** What `pipeline('text-to-speech', …)` of transformers.js returns. */
export type SynthesisPipeline = (
  text: string,
  options: never,
) => Promise<{ audio: Float32Array; sampling_rate: number }>;

const USUAL_RATE = 16_000;
/** Whisper hears this much at a time, and would drop the rest. */
const CHUNK_SECONDS = 30;
/** Recognisers make up words for silence. */
const QUIETEST_PEAK = 0.003;
const FILTER_LOBES = 8;

/** Band-limited interpolation with a Lanczos window, so that high tones do not fold into speech. */
export function resample({ samples, sampleRate }: Audio, rate: number): Float32Array {
  const step = checkNumber('sampleRate', sampleRate, { min: 1000, max: 384_000 }) / rate;
  if (step === 1) return samples;
  const stretch = Math.max(step, 1);
  const sinc = (x: number): number => (x === 0 ? 1 : Math.sin(Math.PI * x) / (Math.PI * x));
  return new Float32Array(Math.round(samples.length / step)).map((_, at) => {
    const centre = at * step;
    const last = Math.min(centre + FILTER_LOBES * stretch, samples.length - 1);
    let sum = 0;
    for (let i = Math.max(Math.ceil(centre - FILTER_LOBES * stretch), 0); i <= last; i++) {
      const distance = (i - centre) / stretch;
      sum += samples[i] * sinc(distance) * sinc(distance / FILTER_LOBES);
    }
    return sum / stretch;
  });
}

/** `options` go to the pipeline, such as Whisper's `language`. */
export function recogniserFrom(pipeline: RecognitionPipeline, options: object = {}): Recogniser {
  const rate = pipeline.processor?.feature_extractor?.config?.sampling_rate ?? USUAL_RATE;
  return {
    async recognise(audio) {
      if (audio.samples.every((sample) => Math.abs(sample) < QUIETEST_PEAK)) return '';
      const samples = resample(audio, rate);
      const chunks = samples.length > CHUNK_SECONDS * rate ? { chunk_length_s: CHUNK_SECONDS } : {};
      const heard = await pipeline(samples, { ...chunks, ...options } as never);
      return [heard]
        .flat()
        .map(({ text }) => text.trim())
        .join(' ');
    },
  };
}

/** `options` go to the pipeline, such as SpeechT5's `speaker_embeddings`. */
export function synthesiserFrom(pipeline: SynthesisPipeline, options: object = {}): Synthesiser {
  return {
    async synthesise(text) {
      const { audio, sampling_rate } = await pipeline(text, options as never);
      return { samples: audio, sampleRate: sampling_rate };
    },
  };
}

export interface SpokenReply extends Reply {
  readonly heard: string;
  readonly audio: Audio | null;
}

/** One spoken round of a conversation. */
export async function respondAloud(
  conversation: Conversation,
  audio: Audio,
  {
    recogniser,
    synthesiser,
  }: { readonly recogniser: Recogniser; readonly synthesiser: Synthesiser },
): Promise<SpokenReply> {
  const heard = await recogniser.recognise(audio);
  const reply = await conversation.respond(heard);
  return {
    ...reply,
    heard,
    audio: reply.text === null ? null : await synthesiser.synthesise(reply.text),
  };
}
