import { mean } from '@nextbest/core';
import type { AssociationMatrix } from '@nextbest/marginal-models';
import * as Plot from '@observablehq/plot';
import { parseHTML } from 'linkedom';
import { QUANTILES, type Simulation } from './paper.js';
import { estimate, type Study } from './replicate.js';
import { METHODS } from './three-models.js';

const { document } = parseHTML('<html><body></body></html>');
const MEASURES = ['accuracy', 'sensitivity', 'specificity'] as const;
const OUTCOMES = { domain: ['not opened', 'opened'], range: ['#9aa5b4', '#d62728'], legend: true };
const UNIT = { domain: [0, 1], ticks: 5 };
const FACETS = { label: null, padding: 0.14 };

function draw(options: Plot.PlotOptions): string {
  const style = { fontSize: '13px' };
  const marks = [Plot.frame({ stroke: '#dde2e9' }), options.marks];
  return Plot.plot({
    document,
    width: 1100,
    marginLeft: 50,
    marginTop: 40,
    marginBottom: 42,
    style,
    ...options,
    marks,
  }).outerHTML;
}

function points({ test, actual, joint, marginals, product, calibrated }: Simulation) {
  const [x, y] = [test.numbers('x'), test.numbers('y')];
  return Array.from(actual, (z, row) => ({
    x: x[row],
    y: y[row],
    outcome: OUTCOMES.domain[z],
    joint: joint[row],
    'x marginal': marginals[0][row],
    product: product?.[row],
    calibrated: calibrated[row],
  }));
}

const openRate = ({ actual }: Simulation): string => `P(open) = ${mean(actual).toFixed(3)}`;
const DOT = { fill: 'outcome', r: 1.8 };

/** The paper's Figure 3. */
export function plotSamples(simulations: readonly Simulation[]): string {
  const data = simulations.flatMap((simulation) =>
    points(simulation).map((point) => ({
      ...point,
      panel: `quantile ${simulation.quantile}: ${openRate(simulation)}`,
    })),
  );
  const marks = [Plot.dot(data, { ...DOT, x: 'x', y: 'y', fx: 'panel' })];
  return draw({ height: 390, x: UNIT, y: UNIT, fx: FACETS, color: OUTCOMES, marks });
}

/** Figure 4. */
export function plotPredictions(simulation: Simulation): string {
  const panels = (['joint', 'x marginal'] as const).flatMap((model) =>
    (['x', 'y'] as const).map((predictor) => ({
      model,
      predictor,
      panel: `${model}, against ${predictor}`,
    })),
  );
  const data = points(simulation).flatMap((point) =>
    panels.map(({ model, predictor, panel }) => ({
      panel,
      outcome: point.outcome,
      predictor: point[predictor],
      predicted: point[model],
    })),
  );
  const marks = [Plot.dot(data, { ...DOT, x: 'predictor', y: 'predicted', fx: 'panel' })];
  return draw({ height: 320, x: UNIT, y: UNIT, fx: FACETS, color: OUTCOMES, marks });
}

/** Figure 5, and the same for the calibrated combination. */
export function plotAgainstJoint(simulation: Simulation): string {
  const methods = ['product', 'calibrated'] as const;
  const data = points(simulation).flatMap((point) =>
    methods.map((method) => ({ ...point, method, combined: point[method] })),
  );
  const marks = [
    Plot.line(
      [
        [0, 0],
        [1, 1],
      ],
      { stroke: '#566171', strokeDasharray: '4 4' },
    ),
    Plot.dot(data, { ...DOT, x: 'joint', y: 'combined', fx: 'method' }),
  ];
  return draw({
    width: 800,
    height: 410,
    x: UNIT,
    y: UNIT,
    fx: { ...FACETS, domain: methods },
    color: OUTCOMES,
    marks,
  });
}

/** Figure 6, with the spread over replications. */
export function plotCutoffs(
  simulations: readonly Simulation[],
  quantiles: readonly number[],
): string {
  const data = quantiles.flatMap((quantile) => {
    const runs = simulations.filter((simulation) => simulation.quantile === quantile);
    return METHODS.flatMap((method) =>
      MEASURES.flatMap((measure) =>
        runs[0].curves[method].map(({ cutoff }, at) => {
          const values = runs.map(({ curves }) => curves[method][at][measure] ?? 0);
          return { panel: `quantile ${quantile}`, method, measure, cutoff, ...estimate(values) };
        }),
      ),
    );
  });
  const place = { x: 'cutoff', fx: 'measure', fy: 'panel' };
  const marks = [
    Plot.areaY(data, {
      ...place,
      y1: 'low',
      y2: 'high',
      fill: 'method',
      z: 'method',
      fillOpacity: 0.2,
      clip: true,
    }),
    Plot.line(data, { ...place, y: 'mean', stroke: 'method' }),
  ];
  const color = { domain: METHODS, legend: true };
  return draw({
    height: 540,
    marginRight: 100,
    x: UNIT,
    y: { ...UNIT, label: null },
    fx: FACETS,
    fy: FACETS,
    color,
    marks,
  });
}

/** Figure 7. */
export function plotDifferences(simulations: readonly Simulation[]): string {
  const data = QUANTILES.flatMap((quantile) => {
    const runs = simulations.filter((simulation) => simulation.quantile === quantile);
    const rate = mean(runs.map(({ actual }) => mean(actual)));
    return MEASURES.flatMap((measure) =>
      runs[0].curves.joint.map(({ cutoff }, at) => {
        const gaps = runs.map(
          ({ curves }) => (curves.joint[at][measure] ?? 0) - (curves.product[at][measure] ?? 0),
        );
        return { measure, cutoff, rate, gap: mean(gaps) };
      }),
    );
  });
  const marks = [
    Plot.ruleY([0]),
    Plot.line(
      data.filter(({ cutoff }) => Math.round(cutoff * 20) % 2 === 0),
      { x: 'rate', y: 'gap', stroke: 'cutoff', z: 'cutoff', fx: 'measure' },
    ),
  ];
  const color: Plot.ScaleOptions = {
    type: 'ordinal',
    scheme: 'viridis',
    legend: true,
    tickFormat: (cutoff) => `cutoff ${cutoff}`,
  };
  return draw({
    height: 360,
    x: { label: 'P(open)', ticks: 4 },
    y: { label: 'joint less product', nice: true },
    fx: FACETS,
    color,
    marks,
  });
}

export function plotStudy({ contests, settingName, lossName }: Study): string {
  const data = contests.map(({ setting, advantage, winner }) => ({
    setting,
    winner,
    ...advantage,
  }));
  const marks = [
    Plot.ruleY([0]),
    Plot.ruleX(data, { x: 'setting', y1: 'low', y2: 'high', stroke: 'winner', strokeWidth: 2 }),
    Plot.dot(data, { x: 'setting', y: 'mean', fill: 'winner', r: 5 }),
  ];
  return draw({
    width: 360,
    height: 260,
    x: { type: 'point', label: settingName },
    y: { label: `marginal's advantage, % of ${lossName}`, nice: true, grid: true },
    color: { domain: ['marginal', 'joint', 'neither'], range: ['#1b7a4b', '#b3372f', '#566171'] },
    marks,
  });
}

/** Figure 2. */
export function plotAssociations({ columns, distinct, tau }: AssociationMatrix): string {
  const data = columns.flatMap((known, i) =>
    columns.map((guessed, j) => ({
      known,
      guessed,
      tau: i === j ? 0 : (tau[i][j] ?? 0),
      label: i === j ? `K = ${distinct[i]}` : (tau[i][j]?.toFixed(2) ?? ''),
    })),
  );
  const place = { x: 'guessed', y: 'known' };
  const marks = [
    Plot.cell(data, { ...place, fill: 'tau' }),
    Plot.text(data, { ...place, text: 'label' }),
  ];
  const color: Plot.ScaleOptions = { scheme: 'blues', domain: [0, 1], range: [0, 0.6] };
  return draw({
    width: 760,
    height: 440,
    marginLeft: 100,
    x: { domain: columns },
    y: { domain: columns },
    color,
    marks,
  });
}
