import { createRandom, mean } from '@nextbest/core';
import {
  type Agent,
  type Dialogue,
  type DialogueModel,
  evaluateAgent,
  evaluateDialogueModel,
  loadEmbedder,
  matchScripts,
  mishear,
  slotsOf,
  startConversation,
} from '@nextbest/dialogue-cloning';
import { compareFineTuning, fullRows, realTurns } from './bert-throughput.js';
import {
  type Corpus,
  MODELS,
  type ModelName,
  readLines,
  readSplit,
  readStar,
  starScripts,
  trained,
} from './dialogue-data.js';
import { quantile, runCases, timed } from './harness.js';
import { starFlowAgents } from './star-flows.js';

const percent = (flags: readonly boolean[]): number => 100 * mean(flags.map(Number));

/** Any gold policy counts as a hit. For `sameText`, so does a policy that shares a script's text with one. */
async function nextPolicy(model: DialogueModel, dialogues: readonly Dialogue[]) {
  const turnsOf = new Map(dialogues.map(({ id, turns }) => [id, turns]));
  const textsOf = (policy: string): string[] =>
    model.scripts.filter(({ policies }) => policies.includes(policy)).map(({ text }) => text);
  const hits = { top1: [] as boolean[], top3: [] as boolean[], sameText: [] as boolean[] };
  for await (const { id, turn, policies } of model.predict(dialogues)) {
    const gold = turnsOf.get(id)?.[turn].policies ?? [];
    if (gold.length === 0) continue;
    const rank = policies.findIndex(({ policy }) => gold.includes(policy));
    hits.top1.push(rank === 0);
    hits.top3.push(rank >= 0 && rank < 3);
    hits.sameText.push(
      rank === 0 ||
        textsOf(policies[0].policy).some((text) => gold.flatMap(textsOf).includes(text)),
    );
  }
  return { top1: percent(hits.top1), top3: percent(hits.top3), sameText: percent(hits.sameText) };
}

/** The true reply is listed first, and a tie counts against it. */
async function replySelection(
  model: DialogueModel,
  corpus: Corpus,
  dialogues: readonly Dialogue[],
): Promise<number> {
  const turnsOf = new Map(dialogues.map(({ id, turns }) => [id, turns]));
  const hits: boolean[] = [];
  for (const candidates of readLines<[string, number][]>(corpus, 'test.candidates')) {
    const [[id, turn]] = candidates;
    const texts = candidates.map(([other, at]) => turnsOf.get(other)?.[at].text as string);
    const [truth, ...fakes] = await model.scoreReplies(
      turnsOf.get(id)?.slice(0, turn) ?? [],
      texts,
    );
    hits.push(fakes.every(({ p }) => p < truth.p));
  }
  return percent(hits);
}

async function accuracy(name: ModelName): Promise<object[]> {
  const model = await trained(name);
  const { corpus } = MODELS[name];
  const test = readSplit(corpus, 'test');
  const { seconds, best, precision, curve } = model.summary;
  console.table(curve);
  const { result, seconds: predicting } = await timed(() => nextPolicy(model, test));
  const training = Object.values(seconds).reduce((sum, part) => sum + part);
  return [
    {
      ...result,
      reply: await replySelection(model, corpus, test),
      kept: best.stage,
      precision,
      training,
      predicting,
    },
  ];
}

async function misheard(name: ModelName): Promise<object[]> {
  const model = await trained(name);
  const test = readSplit('star', 'test');
  const random = createRandom(1);
  const vocabulary = test.flatMap(({ turns }) =>
    turns.flatMap(({ speaker, text }) => (speaker === 'customer' ? text.split(/\s+/) : [])),
  );
  const corrupted = test.map(({ id, turns }) => ({
    id,
    turns: turns.map((turn) =>
      turn.speaker === 'customer'
        ? { ...turn, text: mishear(turn.text, 0.15, vocabulary, random) }
        : turn,
    ),
  }));
  return [await nextPolicy(model, corrupted)];
}

async function onSingleTasks(agentFor: (task: string) => Agent, split: string) {
  const results = [];
  for (const dialogue of readSplit('star', split).filter(({ kind }) => kind !== 'multitask')) {
    results.push(await evaluateAgent(agentFor(dialogue.task), [dialogue]));
  }
  const judged = results.filter(({ replies }) => replies > 0);
  const right = mean(judged.map(({ singleRound, replies }) => (singleRound as number) * replies));
  return {
    singleRound: (100 * right) / mean(judged.map(({ replies }) => replies)),
    wholeDialogue: 100 * mean(judged.map(({ wholeDialogue }) => wholeDialogue as number)),
  };
}

/** The flow is told the task, and its one setting is chosen on the validation dialogues. */
async function flow(): Promise<object[]> {
  const embedder = await loadEmbedder();
  const measure = async (jumpCost: number, split: string) => {
    const agents = await starFlowAgents(embedder, jumpCost);
    return {
      split,
      jumpCost,
      ...(await onSingleTasks((task) => agents.get(task) as Agent, split)),
    };
  };
  const tried = [];
  for (const jumpCost of [0, 0.1, 0.2, 0.3, 0.5, 0.8, 2])
    tried.push(await measure(jumpCost, 'valid'));
  const [best] = tried.toSorted((a, b) => b.singleRound - a.singleRound);
  return [...tried, await measure(best.jumpCost, 'test')];
}

async function singleTasks(name: ModelName): Promise<object[]> {
  const model = await trained(name);
  return [await onSingleTasks(() => model, 'test')];
}

/** The matching was designed on every third policy's paraphrases. `heldOut` is the rest. */
async function paraphrases(): Promise<object[]> {
  const cases = Object.entries(readStar<Record<string, string[]>>('paraphrases')).flatMap(
    ([policy, texts], at) => texts.map((text) => ({ policy, text, heldOut: at % 3 !== 0 })),
  );
  const matches = await matchScripts(
    cases.map(({ text }) => text),
    starScripts(),
    await loadEmbedder(),
  );
  return [-1, 0.6, 0.7, 0.8].map((threshold) => {
    const kept = cases.flatMap(({ policy, heldOut }, at) =>
      matches[at].similarity >= threshold
        ? [{ heldOut, right: matches[at].policies.includes(policy) }]
        : [],
    );
    const rightAmong = (some: typeof kept): number => percent(some.map(({ right }) => right));
    return {
      threshold,
      kept: (100 * kept.length) / cases.length,
      right: rightAmong(kept),
      heldOut: rightAmong(kept.filter(({ heldOut }) => heldOut)),
    };
  });
}

/** From a freshly loaded model, with every guard that is on by default, and no utterance seen before. */
async function latency(): Promise<object[]> {
  const { result: model, seconds: loading } = await timed(() => trained('star-quick'));
  const caseData = Object.fromEntries(
    model.scripts.flatMap(({ text }) => slotsOf(text)).map((slot) => [slot, slot]),
  );
  const times: number[] = [];
  for (const { turns } of readSplit('star', 'test').slice(0, 200)) {
    const conversation = startConversation(model, { caseData });
    for (let start = 0, at = 0; at < turns.length && conversation.status === 'open'; at++) {
      if (turns[at].speaker !== 'agent') continue;
      times.push(1000 * (await timed(() => conversation.respond(turns.slice(start, at)))).seconds);
      start = at + 1;
    }
  }
  const [median, p95, most] = [0.5, 0.95, 1].map((share) => quantile(times, share));
  return [{ scripts: model.scripts.length, replies: times.length, median, p95, most, loading }];
}

async function ablations(): Promise<object[]> {
  const result = await evaluateDialogueModel(
    await trained('star-quick'),
    readSplit('star', 'test'),
    {
      ablations: true,
    },
  );
  const { singleRound, wholeDialogue, fallbacks } = result;
  return Object.entries({ singleRound, ...result.ablations, wholeDialogue, fallbacks }).map(
    ([measure, share]) => ({ measure, percent: 100 * (share as number) }),
  );
}

await runCases({
  ...Object.fromEntries(
    Object.keys(MODELS).map((name) => [name, () => accuracy(name as ModelName)]),
  ),
  misheard: () => misheard('star'),
  'misheard-quick': () => misheard('star-quick'),
  flow,
  'single-tasks': () => singleTasks('star'),
  'single-tasks-quick': () => singleTasks('star-quick'),
  paraphrases,
  ablations,
  latency,
  throughput: () => compareFineTuning(fullRows, ['fp32', 'usual', 'bf16']),
  'throughput-turns': () => {
    const texts = readSplit('star', 'train').flatMap(({ turns }) => turns.map(({ text }) => text));
    return compareFineTuning((bert) => realTurns(bert, texts), ['fp32', 'bf16']);
  },
});
