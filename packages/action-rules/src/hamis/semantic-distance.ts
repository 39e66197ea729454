import { type Checkpoint, thin } from '@nextbest/core';
import { type Classifier, type Surveys, trainClassifier } from './classifier.js';

/** Enough rows to measure a few dozen confidences. */
const LARGEST_SAMPLE = 5000;

/** Each rule's confidence on some rows: NaN where it matches none. */
function confidences(surveys: Surveys, classifier: Classifier, rows: Int32Array): Float64Array {
  const { predictions } = classifier;
  const matched = new Float64Array(predictions.length);
  const right = new Float64Array(predictions.length);
  for (let at = 0; at < rows.length; at++) {
    const rule = classifier.ruleOf(rows[at]);
    matched[rule]++;
    if (surveys.classes[rows[at]] === predictions[rule]) right[rule]++;
  }
  return right.map((count, rule) => count / matched[rule]);
}

/**
 * For each pair of companies: the mean absolute difference in confidence of both companies'
 * classification rules, between their own surveys and the other's. A rule that matches none of
 * the other's surveys says nothing, and is left out.
 */
export async function semanticDistances(
  surveys: Surveys,
  companies: readonly Int32Array[],
  checkpoint: Checkpoint,
): Promise<Float64Array[]> {
  const samples = companies.map((rows) => thin(rows, LARGEST_SAMPLE));
  const sums = companies.map(() => new Float64Array(companies.length));
  const counts = companies.map(() => new Int32Array(companies.length));
  for (const [company, rows] of companies.entries()) {
    const classifier = trainClassifier(surveys, rows);
    const own = confidences(surveys, classifier, samples[company]);
    for (const [other, sample] of samples.entries()) {
      confidences(surveys, classifier, sample).forEach((confidence, rule) => {
        if (Number.isNaN(confidence - own[rule])) return;
        sums[company][other] += Math.abs(confidence - own[rule]);
        counts[company][other]++;
      });
      await checkpoint();
    }
  }
  return sums.map((row, a) =>
    row.map((sum, b) => (sum + sums[b][a]) / Math.max(1, counts[a][b] + counts[b][a])),
  );
}
