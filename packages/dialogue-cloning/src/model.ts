import {
  checkIntact,
  createCheckpoint,
  isNumber,
  isRecord,
  isText,
  listOf,
  type ModelContent,
  objectOf,
  packModel,
  recordOf,
  restoreModel,
  type TaskOptions,
  type TextEmbedder,
  wholeIn,
} from '@nextbest/core';
import type { NamedWeights, Precision, RuntimeOptions } from '@nextbest/neural';
import { type BertConfig, packBert, unpackBert } from '@nextbest/text-encoder/bert';
import type { Agent, Choice } from './conversation/agent.js';
import { type Guards, toGuards } from './conversation/guards.js';
import { unanswerable } from './conversation/round.js';
import { agentTurns, type Dialogue, type Turn, toDialogues } from './data/dialogues.js';
import { type Script, toScripts } from './data/scripts.js';
import { spokenForm } from './data/slots.js';
import type { Blueprint, ScriptScores } from './models/architecture.js';
import { type Engine, startEngine } from './models/engine.js';
import { applyRules, changeThresholds, type Thresholds } from './models/ensemble.js';
import { arraysUnder, withPrefix } from './models/named-arrays.js';
import { familiarity } from './models/topics.js';
import {
  byPolicy,
  type Library,
  type Proposal,
  propose,
  type RankedPolicy,
} from './models/two-stages.js';
import type { TrainingSummary } from './train/summary.js';

/** What an operator may change without training again. */
export interface Settings {
  readonly scripts: readonly Script[];
  readonly guards: Guards;
  readonly thresholds: Thresholds;
}

/** What training made. */
export interface Trained {
  readonly blueprint: Blueprint;
  readonly weights: NamedWeights;
  readonly precision: Precision;
  readonly topics: readonly Float32Array[];
  readonly summary: TrainingSummary;
}

export interface Prediction {
  readonly id: Dialogue['id'];
  /** The place of the agent's turn in its dialogue, from 0. */
  readonly turn: number;
  readonly policies: readonly RankedPolicy[];
  /** The ID of the script that the ensemble chose, or `null` where it would fall back. */
  readonly script: string | null;
}

interface Config extends Settings, Omit<Blueprint, 'bert'>, Pick<Trained, 'precision' | 'summary'> {
  readonly bert: BertConfig;
}

const FORMAT = { kind: 'dialogue', version: 1 };
const isSize = wholeIn(1, 2 ** 20);
/** Scripts and guards have checks of their own, and weights are checked as they are compiled. */
const isSavedConfig = objectOf({
  policies: listOf(isText, 1),
  lexicon: objectOf({ terms: listOf(isText), weights: listOf(isNumber), rareWeight: isNumber }),
  bert: objectOf({
    width: isSize,
    heads: isSize,
    layers: isSize,
    positions: isSize,
    epsilon: isNumber,
  }),
  thresholds: recordOf(isNumber),
  summary: isRecord,
});
const [WEIGHT, TOPIC] = ['weight.', 'topic.'];
/** Long dialogues are read this many replies at a time, to bound memory and let other work in. */
const REPLIES_AT_ONCE = 64;

/** A cloned agent. It never changes, so any number of conversations can share it. */
export class DialogueModel implements Agent {
  readonly scripts: readonly Script[];
  readonly guards: Guards;
  readonly thresholds: Thresholds;
  readonly summary: TrainingSummary;
  /** The policies that it has learned. */
  readonly policies: readonly string[];
  /** Learned policies that have no script. They are predicted, but never chosen in a conversation. */
  readonly policiesWithoutScript: readonly string[];
  /** The IDs of scripts none of whose policies were learned. They are never chosen. */
  readonly unreachableScripts: readonly string[];
  readonly embedder: TextEmbedder;
  /** @internal */
  readonly engine: Engine;
  readonly #trained: Trained;
  readonly #library: Library;

  constructor(trained: Trained, engine: Engine, { scripts, guards, thresholds }: Settings) {
    this.#trained = trained;
    this.engine = engine;
    this.embedder = engine.embedder;
    this.summary = trained.summary;
    this.policies = trained.blueprint.policies;
    this.scripts = toScripts(scripts);
    this.guards = toGuards(guards, this.scripts);
    this.thresholds = thresholds;
    this.#library = byPolicy(this.scripts);
    const learned = new Set(this.policies);
    this.policiesWithoutScript = this.policies.filter((policy) => !this.#library.has(policy));
    this.unreachableScripts = this.scripts
      .filter(
        ({ policies }) => policies.length > 0 && !policies.some((policy) => learned.has(policy)),
      )
      .map(({ id }) => id);
  }

  /** The same trained models with other scripts, guards or thresholds. */
  with(
    changes: Partial<Omit<Settings, 'thresholds'>> & { readonly thresholds?: Partial<Thresholds> },
  ): DialogueModel {
    const { scripts = this.scripts, guards = this.guards } = changes;
    const thresholds = changeThresholds(this.thresholds, changes.thresholds);
    return new DialogueModel(this.#trained, this.engine, { scripts, guards, thresholds });
  }

  /** The script to say after `turns`. Guards and slots are a conversation's to apply, through `allowed`. */
  async choose(turns: readonly Turn[], allowed?: (script: Script) => boolean): Promise<Choice> {
    return (await this.chooseAt(turns, [turns.length], allowed))[0];
  }

  /** Like {@link choose}, for each of some ascending places in one dialogue, which is read only once. */
  async chooseAt(
    turns: readonly Turn[],
    places: readonly number[],
    allowed?: (script: Script) => boolean,
  ): Promise<Choice[]> {
    const { leastPolicy } = this.thresholds;
    const reading = await this.engine.read(turns, places);
    const proposals = await propose(reading, {
      policies: this.policies,
      library: this.#library,
      leastPolicy,
      allowed,
    });
    const choices: Choice[] = [];
    for (const [at, proposal] of proposals.entries())
      choices.push(await this.#decide(proposal, turns[places[at] - 1]));
    return choices;
  }

  async #decide(proposal: Proposal, last: Turn | undefined): Promise<Choice> {
    const doubt = last && (unanswerable(last) ?? ((await this.#isOffTopic(last)) && 'off-topic'));
    const verdict = doubt ? undefined : applyRules(proposal.candidates, this.thresholds);
    return verdict
      ? { ...proposal, script: verdict.chosen.script, rule: verdict.rule }
      : { ...proposal, script: null, doubt: doubt || 'no-candidate' };
  }

  async #isOffTopic({ speaker, text }: Turn): Promise<boolean> {
    if (speaker !== 'customer') return false;
    const [vector] = await this.embedder.embed([text]);
    return familiarity(vector, this.#trained.topics) < this.thresholds.leastFamiliarity;
  }

  /** For each of the agents' turns, what the model makes of the turns before it. */
  async *predict(
    dialogues: readonly Dialogue[],
    options: TaskOptions = {},
  ): AsyncGenerator<Prediction> {
    const checkpoint = createCheckpoint(options);
    for (const [done, { id, turns }] of toDialogues(dialogues).entries()) {
      for (const left = agentTurns(turns); left.length > 0; ) {
        await checkpoint({ stage: 'predicting', done, total: dialogues.length });
        const places = left.splice(0, REPLIES_AT_ONCE);
        for (const [at, { policies, script }] of (await this.chooseAt(turns, places)).entries()) {
          yield { id, turn: places[at], policies, script: script?.id ?? null };
        }
      }
    }
  }

  /** The two script models' scores for any replies after `turns`, approved or not. */
  async scoreReplies(turns: readonly Turn[], replies: readonly string[]): Promise<ScriptScores[]> {
    return (await (await this.engine.read(turns, [turns.length])).score([replies]))[0];
  }

  /** Encodes every script now, so that the first replies are as quick as the rest. */
  async warmUp(options: TaskOptions = {}): Promise<void> {
    if (this.#trained.blueprint.architecture === 'joint') return;
    const checkpoint = createCheckpoint(options);
    const reading = await this.engine.read([], [0]);
    for (const { text } of this.scripts) {
      await reading.score([[spokenForm(text)]]);
      await checkpoint();
    }
  }

  /** One file that holds the encoder, its tokenizer, the scripts and the guards. */
  toBytes(): Uint8Array {
    const { blueprint, weights, topics, precision, summary } = this.#trained;
    const { scripts, guards, thresholds } = this;
    const { architecture, policies, lexicon } = blueprint;
    const config: Config = {
      architecture,
      policies,
      lexicon,
      bert: blueprint.bert.config,
      precision,
      summary,
      scripts,
      guards,
      thresholds,
    };
    const arrays = {
      ...withPrefix(WEIGHT, weights),
      ...withPrefix(TOPIC, topics.entries()),
      ...packBert(blueprint.bert),
    };
    return packModel({ ...FORMAT, config, arrays });
  }
}

/** Opens a saved model. It needs no network and no other file. */
export async function loadDialogueModel(
  bytes: Uint8Array,
  { threads, providers }: RuntimeOptions = {},
): Promise<DialogueModel> {
  return restoreModel(bytes, FORMAT, async ({ config, arrays }: ModelContent<Config>) => {
    checkIntact(isSavedConfig(config));
    const { architecture, policies, lexicon, precision, summary } = config;
    const blueprint = {
      architecture,
      policies,
      lexicon,
      bert: await unpackBert(config.bert, arrays),
    };
    const { words, wordScales, positions } = blueprint.bert;
    const { width, positions: longest } = config.bert;
    checkIntact(words.length === wordScales.length * width && positions.length === longest * width);
    const weights = arraysUnder(WEIGHT, arrays);
    const topics = [...arraysUnder(TOPIC, arrays).values()];
    const engine = await startEngine(blueprint, weights, { threads, providers, precision });
    return new DialogueModel({ blueprint, weights, precision, topics, summary }, engine, config);
  });
}
