import type { HillstromResult } from './hillstrom.js';
import type { Finding } from './paper.js';
import type { Study } from './replicate.js';

/** Rows of text, for the terminal and the report alike. */
export type Rows = readonly Readonly<Record<string, string>>[];

export const findingRows = (findings: readonly Finding[]): Rows =>
  findings.map(({ claim, reproduces, evidence }) => ({
    'the paper says': claim,
    reproduces: reproduces ? 'yes' : 'no',
    evidence,
  }));

export const studyRows = ({ settingName, contests }: Study): Rows =>
  contests.map(({ setting, joint, marginal, winner }) => ({
    [settingName]: String(setting),
    joint: joint.toPrecision(4),
    marginal: marginal.toPrecision(4),
    better: winner,
  }));

export const hillstromRows = ({ models }: HillstromResult): Rows =>
  models.map(({ model, logLoss, mean, cutoff, cost }) => ({
    model,
    'log-loss': logLoss.toFixed(4),
    'mean prediction': mean.toFixed(3),
    'cheapest cutoff': cutoff.toFixed(3),
    'its cost': String(cost),
  }));

export function printRows(title: string, rows: Rows): void {
  const lines = [Object.keys(rows[0]), ...rows.map(Object.values)];
  const widths = lines[0].map((_, column) => Math.max(...lines.map((line) => line[column].length)));
  console.log(`\n${title}`);
  for (const line of lines) {
    console.log(
      `  ${line
        .map((cell, column) => cell.padEnd(widths[column]))
        .join('  ')
        .trimEnd()}`,
    );
  }
}
