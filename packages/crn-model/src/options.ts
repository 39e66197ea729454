import { checkChoice, checkNumber, type TrainingOptions, withDefaults } from '@nextbest/core';
import type { RuntimeOptions } from '@nextbest/neural';
import { ARCHITECTURES, type Architecture, type Structure } from './architectures.js';
import type { Imbalance } from './imbalance.js';

export interface Settings extends Structure {
  /** The most epochs. Training stops sooner when the validation error stops falling. */
  readonly epochs: number;
  /** Decisions in one step of Adam; more if they would come from under 8 clients. */
  readonly batchSize: number;
  readonly learningRate: number;
  readonly weightDecay: number;
  /** How much a second task counts in training: predicting the responses that an action draws. */
  readonly responseWeight: number;
  readonly imbalance: Imbalance;
}

export interface CrnOptions extends TrainingOptions, RuntimeOptions, Partial<Settings> {}

export const WIDEST = 1024;
export const DEEPEST = 8;

/** Checks the options and fills in the defaults, some of which follow the size of the log. */
export function resolveSettings(options: CrnOptions, trainRows: number): Settings {
  const defaults: Settings = {
    architecture: 'crn',
    hiddenSize: 32,
    actionSize: 16,
    depth: 1,
    batchNorm: false,
    epochs: 200,
    batchSize: Math.min(Math.max(Math.round(trainRows / 200), 64), 512),
    learningRate: 0.003,
    weightDecay: 0.1,
    responseWeight: 1,
    imbalance: {},
  };
  const settings = withDefaults(defaults, options);
  checkChoice('architecture', settings.architecture, Object.keys(ARCHITECTURES) as Architecture[]);
  checkNumber('hiddenSize', settings.hiddenSize, { integer: true, min: 1, max: WIDEST });
  checkNumber('actionSize', settings.actionSize, { integer: true, min: 1, max: WIDEST });
  checkNumber('depth', settings.depth, { integer: true, min: 1, max: DEEPEST });
  checkNumber('responseWeight', settings.responseWeight, { min: 0 });
  checkNumber('epochs', settings.epochs, { integer: true, min: 1 });
  checkNumber('batchSize', settings.batchSize, { integer: true, min: 2, max: 65_536 });
  checkNumber('learningRate', settings.learningRate, { min: 1e-6, max: 1 });
  checkNumber('weightDecay', settings.weightDecay, { min: 0, max: 1 });
  const { actions = 'counts', largestLosses = 1 } = settings.imbalance;
  checkChoice('imbalance.actions', actions, ['counts', 'shares']);
  checkNumber('imbalance.largestLosses', largestLosses, { min: 0.01, max: 1 });
  return settings;
}
