import type { FunnelStage } from '@nextbest/core';
import type { Content } from '../page.js';
import { bar, card, table } from './layout.js';
import { count } from './wording.js';

const STAGE_NAMES = new Map([
  ['all', 'At the start'],
  ['candidates', 'Not a candidate'],
  ['support', 'Not tried on similar clients'],
  ['budget', 'Over budget'],
]);

/** Nothing, where no stage ruled anything out. */
export function funnelCard(id: string, funnel: readonly FunnelStage[]): Content {
  return (
    funnel.some(({ excluded }) => excluded > 0) &&
    card(
      id,
      'What was ruled out',
      'An option is one action for one decision. It counts under the first reason that rules it out.',
      table(funnel, [
        { title: 'Reason', cell: ({ stage }) => STAGE_NAMES.get(stage) ?? stage },
        { title: 'Ruled out', cell: (stage) => stage !== funnel[0] && count(stage.excluded) },
        {
          title: 'Options left',
          kind: 'chart',
          cell: ({ remaining }) => bar(remaining / funnel[0].remaining, count(remaining)),
        },
        { title: 'Decisions with an option', cell: ({ decisions }) => count(decisions) },
      ]),
    )
  );
}
