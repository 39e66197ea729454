import { createCheckpoint, mean, type TaskOptions } from '@nextbest/core';
import type { Agent } from '../conversation/agent.js';
import { agentTurns, type Dialogue, type Turn, toDialogues } from '../data/dialogues.js';
import { scriptJudge } from '../models/two-stages.js';

/** Section 5.1's two accuracies. `null` where there is nothing to judge. */
export interface Accuracy {
  /** The share of replies that are right. */
  readonly singleRound: number | null;
  /** The share of dialogues in which every reply is right. */
  readonly wholeDialogue: number | null;
}

export const shareOf = (flags: readonly boolean[]): number | null =>
  flags.length > 0 ? mean(flags.map(Number)) : null;

/** From each dialogue's verdicts on its replies. */
export function toAccuracy(verdicts: readonly (readonly boolean[])[]): Accuracy {
  const judged = verdicts.filter((dialogue) => dialogue.length > 0);
  return {
    singleRound: shareOf(judged.flat()),
    wholeDialogue: shareOf(judged.map((dialogue) => dialogue.every(Boolean))),
  };
}

export const labelledTurns = (turns: readonly Turn[]): number[] =>
  agentTurns(turns).filter((at) => turns[at].policies);

/** Any agent's accuracy given the true history: a reply is right if it has a policy that the person's had. */
export async function evaluateAgent(
  agent: Agent,
  dialogues: readonly Dialogue[],
  options: TaskOptions = {},
): Promise<Accuracy & { replies: number }> {
  const checkpoint = createCheckpoint(options);
  const isRight = scriptJudge(agent.scripts);
  const verdicts: boolean[][] = [];
  for (const [done, { turns }] of toDialogues(dialogues).entries()) {
    verdicts.push([]);
    for (const at of labelledTurns(turns)) {
      await checkpoint({ stage: 'evaluating', done, total: dialogues.length });
      verdicts[done].push(
        isRight((await agent.choose(turns.slice(0, at))).script, turns[at].policies ?? []),
      );
    }
  }
  return { replies: verdicts.flat().length, ...toAccuracy(verdicts) };
}
