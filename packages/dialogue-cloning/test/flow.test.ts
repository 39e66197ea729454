import { expect, it } from 'vitest';
import { createFlowAgent, evaluateAgent, simulateCalls, transcriptCallers } from '../src/index.js';
import { agent, CASE, calls, customer, SCRIPTS, wordEmbedder } from './fixtures.js';

const YES = ['yes', 'sure okay'];
const FLOW = {
  opening: 'greet',
  transitions: [
    { from: ['greet'], examples: YES, say: 'debt' },
    { from: ['greet'], examples: ['wrong number', 'no such person'], say: 'sorry' },
    { from: ['debt'], examples: YES, say: 'thanks' },
    { from: ['debt'], examples: ['too much', 'no money'], say: 'plan' },
    { from: ['plan'], examples: YES, say: 'agreed' },
  ],
};
const build = (flow = FLOW, options = {}) =>
  createFlowAgent(flow, { scripts: SCRIPTS, embedder: wordEmbedder(), ...options });

it('a flow knows only the intents of its state, unless it may jump', async () => {
  const turns = [agent('Hello', 'greet'), customer('too much')];
  expect(await (await build()).choose(turns)).toMatchObject({ script: null, doubt: 'no-intent' });
  expect((await (await build(FLOW, { jumpCost: 0.2 })).choose(turns)).script.id).toBe('plan');
  await expect(build({ transitions: [{ examples: ['a'], say: 'nope' }] })).rejects.toThrow(
    'flow.transitions.0.say: no script has the ID "nope"',
  );
});

it('accuracy counts replies and whole dialogues', async () => {
  const partial = await build({ ...FLOW, transitions: FLOW.transitions.slice(0, -1) });
  expect(await evaluateAgent(partial, calls(9))).toEqual({
    replies: 27,
    singleRound: 24 / 27,
    wholeDialogue: 2 / 3,
  });
});

it('simulated callers follow their transcripts, and leave them when the agent does', async () => {
  const callers = transcriptCallers(calls(9), { caseData: CASE });
  expect(await simulateCalls(await build(), callers)).toMatchObject({
    singleRound: 1,
    wholeDialogue: 1,
    rounds: 3,
    pathDiversity: 3 / 9,
  });

  const pushy = await build({
    ...FLOW,
    transitions: FLOW.transitions.with(2, { from: ['debt'], examples: YES, say: 'plan' }),
  });
  const { calls: held, wholeDialogue } = await simulateCalls(pushy, callers);
  expect(held[1]).toMatchObject({
    path: ['greet', 'debt', 'plan', 'agreed'],
    verdicts: [true, true, false, true],
  });
  expect(wholeDialogue).toBe(2 / 3);
});
