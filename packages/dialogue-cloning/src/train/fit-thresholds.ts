import type { Checkpoint, Random } from '@nextbest/core';
import { agentTurns, type Dialogue } from '../data/dialogues.js';
import type { Script } from '../data/scripts.js';
import { wordsOf } from '../data/words.js';
import type { Engine } from '../models/engine.js';
import { applyRules, PAPER_THRESHOLDS, type Scores, type Thresholds } from '../models/ensemble.js';
import { familiarity, findTopics } from '../models/topics.js';
import { byPolicy, propose, scriptJudge } from '../models/two-stages.js';

/** The share of ordinary turns that a floor may turn away. */
const TURNED_AWAY = 0.005;
/** Transcripts that repeat themselves would set floors that no live caller reaches. */
const HIGHEST_FLOORS = { leastPolicy: 0.05, leastFamiliarity: 0.33 };
const UTTERANCES_READ = 1500;

const floorOf = (values: readonly number[], highest: number): number =>
  Math.min(
    values.toSorted((a, b) => a - b)[Math.floor(values.length * TURNED_AWAY)] ?? Infinity,
    highest,
  );

const P_VALUES = [0, 0.1, 0.3, 0.5, 0.7, 0.88, 0.95, 0.99];
const S_VALUES = [-1, 0, 0.3, 0.5, 0.7, 0.85, 0.95];
const TRIED = {
  sureP: P_VALUES,
  sureS: S_VALUES,
  topRanks: [2, 3, 4],
  fairP: P_VALUES,
  fairS: S_VALUES,
};
/** A change must win this share of the turns, and a few, to be more than noise. */
const REAL_GAIN = { share: 0.003, turns: 3 };

type Case = readonly (Scores & { readonly right: boolean })[];

/** Starts from rules that follow the policy model, and changes one threshold at a time while that helps. */
export async function searchThresholds(
  cases: readonly Case[],
  floors: Partial<Thresholds>,
  checkpoint: Checkpoint,
): Promise<Thresholds> {
  const hits = (thresholds: Thresholds): number =>
    cases.filter((candidates) => applyRules(candidates, thresholds)?.chosen.right).length;
  const margin = Math.max(REAL_GAIN.turns, REAL_GAIN.share * cases.length);
  let best: Thresholds = {
    ...PAPER_THRESHOLDS,
    leastP: 0,
    sureP: 0,
    sureS: -1,
    fairP: 0,
    ...floors,
  };
  for (let bestHits = hits(best); ; ) {
    const before = best;
    const needed = bestHits + margin;
    for (const [name, values] of Object.entries(TRIED)) {
      for (const value of values) {
        const tried = { ...before, [name]: value };
        const won = hits(tried);
        if (won >= needed && won > bestHits) [best, bestHits] = [tried, won];
        await checkpoint();
      }
    }
    if (best === before) return best;
  }
}

export async function fitThresholds(
  engine: Engine,
  {
    train,
    valid,
    scripts,
  }: { train: readonly Dialogue[]; valid: readonly Dialogue[]; scripts: readonly Script[] },
  random: Random,
  checkpoint: Checkpoint,
): Promise<{ thresholds: Thresholds; topics: Float32Array[] }> {
  const utterances = async (dialogues: readonly Dialogue[]): Promise<Float32Array[]> => {
    const texts = dialogues.flatMap(({ turns }) =>
      turns.filter(({ speaker }) => speaker === 'customer').map(({ text }) => text),
    );
    const sample = random.shuffle([...new Set(texts)]).slice(0, UTTERANCES_READ);
    return engine.embedder.embed(sample.filter((text) => wordsOf(text).length > 0));
  };
  const topics = await findTopics(await utterances(train), checkpoint);
  const familiarities = (await utterances(valid)).map((vector) => familiarity(vector, topics));

  const isRight = scriptJudge(scripts);
  const proposing = {
    policies: engine.policies,
    library: byPolicy(scripts),
    leastPolicy: HIGHEST_FLOORS.leastPolicy,
  };
  const cases: Case[] = [];
  const confidences: number[] = [];
  for (const [done, { turns }] of valid.entries()) {
    await checkpoint({ stage: 'fitting thresholds', done, total: valid.length });
    const places = agentTurns(turns).filter((at) => turns[at].policies);
    for (const [at, { policies, candidates }] of (
      await propose(await engine.read(turns, places), proposing)
    ).entries()) {
      confidences.push(policies[0].probability);
      cases.push(
        candidates.map((candidate) => ({
          ...candidate,
          right: isRight(candidate.script, turns[places[at]].policies ?? []),
        })),
      );
    }
  }
  const floors = {
    leastPolicy: floorOf(confidences, HIGHEST_FLOORS.leastPolicy),
    leastFamiliarity: floorOf(familiarities, HIGHEST_FLOORS.leastFamiliarity),
  };
  return { topics, thresholds: await searchThresholds(cases, floors, checkpoint) };
}
