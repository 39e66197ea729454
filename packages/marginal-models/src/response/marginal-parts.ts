import {
  checkIntact,
  type DecisionLog,
  isSavedTraining,
  type ModelContent,
  type ProfileConfig,
  packModel,
  restoreModel,
  TrainingProfile,
  type TrainingSummary,
  toDecisionLog,
} from '@nextbest/core';
import { underPrefix, withPrefix } from '../boosting/forest.js';
import type { Combination } from './combination.js';
import type { SurfaceInputs } from './log-design.js';
import type { ResponseSurface } from './response-surface.js';
import type { RewardScale } from './reward-scale.js';
import { isSavedScale, savedSurface } from './saved-surface.js';

export const MARGINAL_FORMAT = { kind: 'marginal', version: 1 } as const;

interface PlainParts {
  readonly combination: Combination;
  readonly scale: RewardScale;
  readonly training: TrainingSummary;
  /** The seed, and the columns that were not used, so that retraining reads a log the same way. */
  readonly seed: number | undefined;
  readonly unusedColumns: readonly string[];
}

/** All that a marginal model is. Each surface keeps the profile of the log that it was fitted on. */
export interface MarginalParts extends PlainParts {
  /** P(Z|x). */
  readonly base: ResponseSurface;
  /** For each decision variable, the trees that turn P(Z|x) into P(Z|x, aⱼ). */
  readonly shifts: readonly ResponseSurface[];
  /** The profile of the latest training, which has every variable. */
  readonly latest: TrainingProfile;
}

interface SavedConfig extends PlainParts {
  /** The latest first. */
  readonly profiles: readonly ProfileConfig[];
  /** The base, then the shifts. */
  readonly surfaces: readonly { readonly profile: number; readonly inputs: SurfaceInputs }[];
}

function profilesOf({ latest, base, shifts }: MarginalParts): TrainingProfile[] {
  return [...new Set([latest, base.profile, ...shifts.map(({ profile }) => profile)])];
}

/** The latest profile, except that a row counts as fitted if any part was fitted on it. */
class RetrainedProfile extends TrainingProfile {
  readonly #earlier: readonly TrainingProfile[];

  constructor(latest: TrainingProfile, earlier: readonly TrainingProfile[]) {
    super(latest.config, latest.arrays);
    this.#earlier = earlier;
  }

  override unfittedRows(log: DecisionLog): Int32Array {
    return this.#earlier.reduce((rows, profile) => {
      const action = log.columns.action.slice(0, profile.config.variables.length);
      const unfitted = new Set(profile.unfittedRows(toDecisionLog(log, { action })));
      return rows.filter((row) => unfitted.has(row));
    }, super.unfittedRows(log));
  }
}

export function overallProfile(parts: MarginalParts): TrainingProfile {
  const [latest, ...earlier] = profilesOf(parts);
  return earlier.length > 0 ? new RetrainedProfile(latest, earlier) : latest;
}

export function packParts(parts: MarginalParts): Uint8Array {
  const { base, shifts, latest: _, ...plain } = parts;
  const profiles = profilesOf(parts);
  const surfaces = [base, ...shifts];
  const config: SavedConfig = {
    ...plain,
    profiles: profiles.map((profile) => profile.config),
    surfaces: surfaces.map(({ profile, inputs }) => ({
      profile: profiles.indexOf(profile),
      inputs,
    })),
  };
  const arrays = Object.assign(
    {},
    ...profiles.map((profile, index) => withPrefix(`profile${index}`, profile.arrays)),
    ...surfaces.map(({ forest }, index) => withPrefix(`forest${index}`, forest)),
  );
  return packModel({ ...MARGINAL_FORMAT, config, arrays });
}

export function unpackParts(bytes: Uint8Array): MarginalParts {
  return restoreModel(bytes, MARGINAL_FORMAT, ({ config, arrays }: ModelContent<SavedConfig>) => {
    const { profiles: configs, surfaces, ...plain } = config;
    const profiles = configs.map((saved, index) =>
      TrainingProfile.restore(saved, underPrefix(`profile${index}`, arrays)),
    );
    const [base, ...shifts] = surfaces.map(({ profile, inputs }, index) =>
      savedSurface(profiles[profile], inputs, `forest${index}`, arrays),
    );
    const [latest] = profiles;
    checkIntact(
      isSavedScale(plain.scale) &&
        isSavedTraining(plain.training) &&
        shifts.length === latest.config.variables.length,
    );
    return { ...plain, base, shifts, latest };
  });
}
