export type { Architecture } from './architectures.js';
export type { Imbalance } from './imbalance.js';
export type { ClientEvent, LiveClient } from './live-client.js';
export { type CrnModel, loadCrn } from './model.js';
export type { OnnxEncoding, OnnxExport, OnnxFeature } from './onnx-export.js';
export type { CrnOptions } from './options.js';
export { trainCrn } from './train.js';
