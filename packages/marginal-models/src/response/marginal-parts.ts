import {
  type DecisionLog,
  type ProfileConfig,
  packModel,
  TrainingProfile,
  type TrainingSummary,
  toDecisionLog,
  unpackModel,
} from '@nextbest/core';
import { type Forest, underPrefix, withPrefix } from '../boosting/forest.js';
import type { Combination } from './combination.js';
import type { SurfaceInputs } from './log-design.js';
import { ResponseSurface } from './response-surface.js';
import type { RewardScale } from './reward-scale.js';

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
  const { config, arrays } = unpackModel<SavedConfig>(bytes, MARGINAL_FORMAT);
  const { profiles: configs, surfaces, ...plain } = config;
  const profiles = configs.map(
    (saved, index) => new TrainingProfile(saved, underPrefix(`profile${index}`, arrays)),
  );
  const [base, ...shifts] = surfaces.map(
    ({ profile, inputs }, index) =>
      new ResponseSurface(profiles[profile], inputs, underPrefix<Forest>(`forest${index}`, arrays)),
  );
  return { ...plain, base, shifts, latest: profiles[0] };
}
