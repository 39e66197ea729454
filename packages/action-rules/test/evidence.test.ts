import { describe, expect, it } from 'vitest';
import { fisherPValue, qValues } from '../src/evidence/false-discoveries.js';
import {
  crossValidateRules,
  mineActionRules,
  mineSignificantRules,
  validateRules,
} from '../src/index.js';
import { repeat, simulateSurveys } from './surveys.js';

// Newcombe's (1998) first example: 56 of 70 against 48 of 80. The bounds for Clopper-Pearson
// and for the two priors are from SciPy's beta distribution.
const trial = [
  ...repeat(48, { plan: 'a', churn: 'no' }),
  ...repeat(32, { plan: 'a', churn: 'yes' }),
  ...repeat(56, { plan: 'b', churn: 'no' }),
  ...repeat(14, { plan: 'b', churn: 'yes' }),
];
const churn = { target: 'churn', from: 'yes', to: 'no', flexible: ['plan'] };
const book = await mineActionRules(trial, { ...churn, minSupport: 1, minConfidence: 0 });
const validationOf = async (options, rows = trial) =>
  (await validateRules(book, rows, options)).rules[0].validation;
const rise = (uplift) => (uplift * 150) / 80;

describe('validation', () => {
  it.each([{ compat: true }, {}, { changes: 'higher', hold: true }])(
    'recounts what was mined: %o',
    async (extra) => {
      const { table, options } = simulateSurveys({ rows: 400, ratings: 3 });
      const mined = await mineActionRules(table, {
        ...options,
        ...extra,
        minSupport: 6,
        minConfidence: 0.3,
      });
      const { rules } = await validateRules(mined, table);
      expect(rules.length).toBeGreaterThan(20);
      for (const { validation, stable, changes, confidence, uplift, ...measures } of rules) {
        expect(validation).toMatchObject({ ...measures, uplift: expect.closeTo(uplift, 12) });
      }
    },
  );

  it.each([
    ['newcombe', 0.0524, 0.3339, 3.5],
    ['wald', 0.0575, 0.3425, 3.5],
    ['clopper-pearson', -0.0507, 0.4269, 3.5],
    ['bootstrap', 0.0575, 0.3425, 2],
    ['bayesian', 0.0512, 0.3327, 2],
    ['jeffreys', 0.0539, 0.336, 2],
  ])('bounds the uplift by the %s method', async (method, low, high, digits) => {
    const found = await validationOf({ method, draws: 50_000 });
    expect(rise(found.low)).toBeCloseTo(low, digits);
    expect(rise(found.high)).toBeCloseTo(high, digits);
  });

  it('gives a verdict against a threshold', async () => {
    const { rules } = await validateRules(book, trial);
    expect(rules.map(({ validation }) => validation.verdict)).toEqual(['accept', 'reject']);
    expect((await validationOf({ threshold: 0.1 })).verdict).toBe('uncertain');
    expect(await validationOf({}, trial.slice(0, 80))).toMatchObject({
      verdict: 'unsupported',
      uplift: null,
    });
  });

  it('judges the gain when there is a utility table', async () => {
    const utility = { values: { churn: { no: 100 }, plan: { b: -40 } } };
    const { gain, verdict } = await validationOf({ utility });
    expect(gain).toEqual({
      value: expect.closeTo(-20),
      low: expect.closeTo(-34.76, 1),
      high: expect.closeTo(-6.61, 1),
    });
    expect(verdict).toBe('reject');
  });

  it('splits the level among the rules when it is to hold for all', async () => {
    const [joint, single] = [
      await validationOf({ simultaneous: true }),
      await validationOf({ level: 0.975 }),
    ];
    expect(joint.low).toBeCloseTo(single.low, 10);
  });

  it('refuses rows whose classes are named otherwise', async () => {
    await expect(validateRules(book, [{ plan: 'a', churn: 1 }])).rejects.toThrow('no class "yes"');
  });
});

describe('false discoveries', () => {
  it("Fisher's test gives the tea taster her odds", () => {
    const p = (right) => fisherPValue({ desired: 4 - right, rows: 4 }, { desired: right, rows: 4 });
    expect([4, 3, 2, 1, 0].map((right) => 70 * p(right))).toEqual(
      [1, 17, 53, 69, 70].map((it) => expect.closeTo(it)),
    );
  });

  it('q-values follow Benjamini and Yekutieli', () => {
    const harmonic = 1 + 1 / 2 + 1 / 3;
    const expected = [1, 0.018 * harmonic, 0.018 * harmonic];
    expect([...qValues([0.9, 0.01, 0.012])]).toEqual(expected.map((it) => expect.closeTo(it, 10)));
  });

  const mine = (signal, seed) => {
    const { table, options } = simulateSurveys({ rows: 1500, ratings: 4, signal, seed });
    return mineSignificantRules(table, { ...options, minSupport: 16, minConfidence: 0.45, seed });
  };

  it('are not reported from noise, where plain mining finds rules', async () => {
    const runs = await Promise.all(Array.from({ length: 20 }, (_, seed) => mine(0, seed)));
    expect(runs.every(({ tested }) => tested > 0)).toBe(true);
    expect(runs.filter(({ rules }) => rules.length > 0).length).toBeLessThanOrEqual(1);
    expect(runs[0].advice).toContain('may all be chance');
  });

  it('leave the real rules', async () => {
    const { rules } = await mine(0.8, 1);
    expect(rules.length).toBeGreaterThan(20);
    expect(
      rules.every(({ validation }) => validation.qValue <= 0.05 && validation.uplift > 0),
    ).toBe(true);
  });
});

it('cross-validation tells rules that hold from rules that do not', async () => {
  const [real, noise] = await Promise.all(
    [0.8, 0].map((signal) => {
      const { table, options } = simulateSurveys({ rows: 1500, ratings: 3, signal });
      return crossValidateRules(table, {
        ...options,
        minSupport: 15,
        minConfidence: 0.4,
        folds: 3,
      });
    }),
  );
  expect(real.folds).toHaveLength(3);
  expect(real.targeting.lower.topUplift).toBeGreaterThan(0.03);
  expect(real.targeting.point.qini).toBeGreaterThan(0);
  expect(Math.abs(noise.targeting.point.topUplift)).toBeLessThan(0.005);
  expect(real.stability).toBeGreaterThan(2 * noise.stability);
});
