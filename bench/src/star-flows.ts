import type { TextEmbedder } from '@nextbest/core';
import { type Agent, createFlowAgent, type Script } from '@nextbest/dialogue-cloning';
import { readStar, starScripts } from './dialogue-data.js';

interface StarFlow {
  readonly task: string;
  /** Nodes of the user and the database, the agent's node that each comes `after`, and the one that is `next`. */
  readonly userAware: Record<'nodes' | 'next' | 'after', Record<string, string>>;
}

/** For each of STAR's tasks, a flow agent made of Mehri and Eskenazi's user-aware schema. */
export async function starFlowAgents(
  embedder: TextEmbedder,
  jumpCost: number,
): Promise<Map<string, Agent>> {
  const scripts = starScripts();
  const scriptFor = (policy: string): Script | undefined =>
    scripts.find(({ policies }) => policies.includes(policy));
  const agents = new Map<string, Agent>();
  for (const { task, userAware } of readStar<StarFlow[]>('flows')) {
    const { nodes, next, after } = userAware;
    // A node that leads to a query is followed by a system turn, which the database's nodes answer.
    const transitions = Object.entries(next).flatMap(([node, policy]) => {
      const script = scriptFor(policy);
      if (!script || nodes[node] === undefined) return [];
      const fromDatabase = node.startsWith('db_');
      const from = fromDatabase || !scriptFor(after[node]) ? undefined : [after[node]];
      const examples = [
        nodes[node]
          .replace('[RESULT]', '')
          .replace(/[[\]_]/g, fromDatabase ? '$&' : ' ')
          .trim(),
      ];
      return [
        {
          from,
          examples,
          say: script.id,
          speaker: fromDatabase ? ('system' as const) : ('customer' as const),
        },
      ];
    });
    // With no threshold the flow always guesses, which can only raise its accuracy.
    agents.set(
      task,
      await createFlowAgent({ transitions }, { scripts, embedder, jumpCost, threshold: -10 }),
    );
  }
  return agents;
}
