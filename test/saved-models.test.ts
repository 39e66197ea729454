import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { applyRules, loadRules, mineActionRules, stringifyRules } from '@nextbest/action-rules';
import { modelKind, packModel, unpackModel } from '@nextbest/core';
import { readBytes } from '@nextbest/io';
import { beforeAll, describe, expect, it } from 'vitest';
import { simulateCustomers } from '../examples/churn-rules/src/simulated-customers.js';
import { fixture, MODELS } from './models.js';

// A file that was once saved must open, and answer as it did, in every later version. So a fixture is
// never replaced after a release: a new format version gets a new folder, named by WRITE_FIXTURES.
const { WRITE_FIXTURES } = process.env;

const RULES = {
  data: simulateCustomers(1000),
  cases: simulateCustomers(20),
  async train(data) {
    const mined = await mineActionRules(data, {
      target: 'Churn',
      from: 'Yes',
      to: 'No',
      stable: ['tenure'],
      flexible: ['Contract', 'TechSupport'],
      bins: { tenure: [12, 36] },
      minSupport: [30, 30],
      minConfidence: [0.5, 0.8],
    });
    return { toBytes: () => Buffer.from(stringifyRules(mined)) };
  },
  load: (bytes) => loadRules(JSON.parse(bytes.toString())),
  answer: applyRules,
};

/** Even over a tiny encoder a dialogue model has a million weights. Rounded, they compress well. */
function withCoarseWeights(bytes) {
  const content = unpackModel(bytes, { kind: modelKind(bytes), version: Infinity });
  const large = Object.values(content.arrays).filter(
    (array) => array.length > 30_000 && array instanceof Float32Array,
  );
  for (const array of large) array.set(array.map((weight) => Math.round(weight * 32) / 32 + 0));
  return packModel(content);
}

/** Unlikely policies are so close that rounding can reorder them. */
const withBestPolicy = (answers) =>
  answers.map((own) => (own.policies ? { ...own, policies: own.policies.slice(0, 1) } : own));

/** Processors round differently, above all in 8-bit arithmetic. */
const approximately = (digits) => (_, value) =>
  typeof value === 'number' ? expect.closeTo(value, digits) : value;

describe.each(Object.entries({ ...MODELS, rules: RULES }))(
  '%s',
  (kind, { train, load, answer, data, cases }) => {
    const plain = (value) => JSON.parse(JSON.stringify(value));

    beforeAll(async () => {
      if (!WRITE_FIXTURES) return;
      // A dialogue model must be sure of its answers, or rounding could change them.
      const whole = (await train(data, { seed: 1, headEpochs: 60 })).toBytes();
      const bytes = kind === 'dialogue' ? withCoarseWeights(whole) : whole;
      const answers = await answer(await load(bytes), cases);
      mkdirSync(fixture(WRITE_FIXTURES), { recursive: true });
      writeFileSync(fixture(`${WRITE_FIXTURES}/${kind}.model.gz`), gzipSync(bytes, { level: 9 }));
      writeFileSync(
        fixture(`${WRITE_FIXTURES}/${kind}.expected`),
        `${JSON.stringify({ cases, answers })}\n`,
      );
    });

    it('opens as each version saved it, and gives the answers that it gave then', async () => {
      const saved = readdirSync(fixture('.'))
        .map((folder) => fixture(`${folder}/${kind}`))
        .filter((path) => existsSync(`${path}.model.gz`));
      expect(saved).not.toEqual([]);
      for (const path of saved) {
        const text = readFileSync(`${path}.expected`, 'utf8');
        const model = await load(await readBytes(`${path}.model.gz`));
        const { answers } = JSON.parse(text, approximately(kind === 'dialogue' ? 1 : 5));
        const now = plain(await answer(model, JSON.parse(text).cases));
        expect(withBestPolicy(now)).toEqual(withBestPolicy(answers));
      }
    });
  },
);
