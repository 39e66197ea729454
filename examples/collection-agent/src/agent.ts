import {
  type DialogueModel,
  type DialogueTrainingOptions,
  trainDialogueModel,
} from '@nextbest/dialogue-cloning';
import { simulateTranscripts } from './calls.js';
import { GUARDS, SCRIPTS } from './library.js';

/** Clones a collector from simulated calls. Calls this simple need few passes. */
export const cloneCollector = (options: DialogueTrainingOptions = {}): Promise<DialogueModel> =>
  trainDialogueModel(simulateTranscripts(), {
    scripts: SCRIPTS,
    guards: GUARDS,
    quick: true,
    headEpochs: 14,
    ...options,
  });
