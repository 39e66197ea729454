export {
  DEFAULT_ENCODER,
  type EncoderOptions,
  loadEncoder,
  type SentenceEncoder,
} from './sentence-encoder.js';
