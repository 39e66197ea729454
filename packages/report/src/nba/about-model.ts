import { counted, type ModelSummary } from '@nextbest/core';
import { type Content, html, type Markup } from '../page.js';
import { card } from './layout.js';
import { count, modelName, percent } from './wording.js';

const REWARDS = { binary: '1 or 0', fraction: 'a share from 0 to 1', amount: 'an amount' };

export function aboutCard(model: ModelSummary): Markup {
  const { kind, contenders, counts, features, leftOut, rewardKind } = model;
  const method = contenders
    ?.map((one) => `${modelName(one.kind)} ${percent(one.weight)}`)
    .join(', ');
  const facts: [string, Content][] = [
    ['Method', method ? `${modelName(kind)}: ${method}` : modelName(kind)],
    ['Reward', REWARDS[rewardKind]],
    [
      'Decisions',
      `${count(counts.train)} to fit, ${count(counts.valid)} to stop and choose, ${count(counts.test)} kept for testing`,
    ],
    ['Columns used', features.join(', ') || 'none'],
    ['Left out', leftOut.map(({ column, reason }) => `${column} (${reason})`).join(', ')],
  ];
  return card(
    'model',
    'The model',
    `It was trained on a log of ${counted(counts.clients, 'client')}.`,
    html`<dl>${facts.map(([name, value]) => value && html`<dt>${name}</dt><dd>${value}</dd>`)}</dl>`,
  );
}
