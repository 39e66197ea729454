import type { ProfileConfig } from '@nextbest/core';
import { responsesAt } from './baselines.js';
import type { ClientHistory } from './client-history.js';

/**
 * One input of a response model. Models save their list of these, so a kind's meaning is part of
 * the file format: add kinds, but never change one. Each number is an index into the vocabulary.
 */
export interface Input {
  readonly kind: keyof typeof KINDS;
  readonly feature?: number;
  readonly response?: number;
  readonly variable?: number;
  /** With a variable but no level, the input is about the level that is being scored. */
  readonly level?: number;
}

type Indices = Required<Omit<Input, 'kind'>>;
type Names = Record<keyof Indices, string>;
/** An input's value in the history's current row. */
export type Reader = (level: number) => number;

interface Kind {
  name(names: Names): string;
  levelCount?(config: ProfileConfig, input: Indices): number | undefined;
  reader(history: ClientHistory, input: Indices): Reader;
}

/** Averages over a client's few rows are shrunk, as if this many ordinary ones came first. */
const SHRINKAGE = 2;

const featureLevels: Kind['levelCount'] = ({ features }, { feature }) =>
  features[feature].levels?.length;
const variableLevels: Kind['levelCount'] = ({ variables }, { variable }) =>
  variables[variable].levels.length;

function valueBefore(history: ClientHistory, values: ArrayLike<number>, steps: number): number {
  const { previous } = history.log;
  if (history.position < steps) return Number.NaN;
  return values[steps === 1 ? previous[history.row] : previous[previous[history.row]]];
}

const levelBefore = (steps: number, label: string): Kind => ({
  name: ({ variable }) => `${label} ${variable}`,
  levelCount: variableLevels,
  reader: (history, { variable }) => {
    const codes = history.encoded.variables[variable];
    return () => valueBefore(history, codes, steps);
  },
});

const KINDS = {
  feature: {
    name: ({ feature }) => feature,
    levelCount: featureLevels,
    reader: (history, { feature }) => {
      const values = history.encoded.features[feature];
      return () => values[history.row];
    },
  },
  previousFeature: {
    name: ({ feature }) => `previous ${feature}`,
    levelCount: featureLevels,
    reader: (history, { feature }) => {
      const values = history.encoded.features[feature];
      return () => valueBefore(history, values, 1);
    },
  },
  change: {
    name: ({ feature }) => `change in ${feature}`,
    reader: (history, { feature }) => {
      const values = history.encoded.features[feature];
      return () => values[history.row] - valueBefore(history, values, 1);
    },
  },
  position: {
    name: () => 'earlier decisions',
    reader: (history) => () => history.position,
  },
  responded: {
    name: ({ response }) => `${response} since the previous action`,
    reader:
      (history, { response }) =>
      () =>
        Number(responsesAt(history.log, history.encoded, history.row).includes(response)),
  },
  latestResponse: {
    name: () => 'latest response',
    levelCount: ({ responses }) => responses.length,
    reader: (history) => () => history.latestResponse,
  },
  silence: {
    name: () => 'decisions since the latest response',
    reader: (history) => () =>
      history.latestResponseAt < 0 ? Number.NaN : history.position - history.latestResponseAt,
  },
  responseRate: {
    name: ({ response }) => `rate of ${response}`,
    reader:
      (history, { response }) =>
      () =>
        history.excessResponses[response] / (history.position + SHRINKAGE),
  },
  recentResponses: {
    name: ({ response }) => `recent ${response}`,
    reader:
      (history, { response }) =>
      () =>
        history.recentResponses[response],
  },
  previousReward: {
    name: () => 'previous reward',
    reader: (history) => () => history.previousReward,
  },
  meanReward: {
    name: () => 'earlier rewards',
    reader: (history) => () =>
      history.knownRewards === 0
        ? Number.NaN
        : history.excessReward / (history.knownRewards + SHRINKAGE),
  },
  previousLevel: levelBefore(1, 'previous'),
  levelBeforePrevious: levelBefore(2, 'second previous'),
  level: {
    name: ({ variable }) => variable,
    levelCount: variableLevels,
    reader: () => (level) => level,
  },
  tries: {
    name: ({ level }) => `tries of ${level}`,
    reader: ({ levels }, { variable }) => {
      const { tries } = levels[variable];
      return (level) => (level < 0 ? 0 : tries[level]);
    },
  },
  sinceTry: {
    name: ({ level }) => `decisions since ${level}`,
    reader: (history, { variable }) => {
      const { tries, latest } = history.levels[variable];
      return (level) =>
        level < 0 || tries[level] === 0 ? Number.NaN : history.position - latest[level];
    },
  },
  /** A response crossed with the action that drew it, less what that action draws from anyone. */
  crossedResponse: {
    name: ({ response, level }) => `rate of ${response} after ${level}`,
    reader: ({ levels, baselines }, { variable, response }) => {
      const { tries, responses } = levels[variable];
      const chances = baselines.responses[variable];
      return (level) => {
        if (level < 0) return 0;
        const at = level * baselines.responseCount + response;
        return (responses[at] - tries[level] * chances[at]) / (tries[level] + SHRINKAGE);
      };
    },
  },
  crossedReward: {
    name: ({ level }) => `earlier rewards of ${level}`,
    reader: (history, { variable }) => {
      const { knownRewards, excessReward } = history.levels[variable];
      return (level) => {
        if (history.knownRewards === 0) return Number.NaN;
        return level < 0 ? 0 : excessReward[level] / (knownRewards[level] + SHRINKAGE);
      };
    },
  },
} satisfies Record<string, Kind>;

const kindOf = (input: Input): Kind => KINDS[input.kind];

export const readerOf = (input: Input, history: ClientHistory): Reader =>
  kindOf(input).reader(history, input as Indices);

export const levelCountOf = (input: Input, config: ProfileConfig): number | undefined =>
  kindOf(input).levelCount?.(config, input as Indices);

export function nameOf(input: Input, { features, responses, variables }: ProfileConfig): string {
  const { name = '', levels = [] } = variables[input.variable ?? -1] ?? {};
  const level = input.level === undefined ? undefined : levels[input.level];
  return kindOf(input).name({
    feature: features[input.feature ?? -1]?.name,
    response: responses[input.response ?? -1],
    variable: name,
    level: level === undefined ? `this ${name}` : variables.length > 1 ? `${name} ${level}` : level,
  });
}
