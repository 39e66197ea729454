import * as v from 'valibot';
import { SPEAKERS, type Turn } from '../data/dialogues.js';
import type { CaseData } from '../data/slots.js';
import { conform } from './guards.js';

export const STATUSES = ['open', 'closed', 'handed-over'] as const;
export type Status = (typeof STATUSES)[number];

/** All of a conversation, as plain JSON. It holds the customer's words and case data. */
export interface ConversationState {
  version: 1;
  status: Status;
  turns: Turn[];
  caseData: CaseData;
  /** What is established, such as `verified`. */
  facts: string[];
  /** The ID of each script said, in order. */
  said: string[];
  /** A fact's name, for each answer that failed its check. */
  failures: string[];
  rounds: number;
  /** How many replies in a row were fallbacks. */
  fallbacks: number;
}

const names = v.array(v.string());
const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const isCaseData = (value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  !Array.isArray(value) &&
  Object.values(value).every(
    (slot) => slot === null || ['string', 'number', 'undefined'].includes(typeof slot),
  );

const STATE = v.object({
  version: v.literal(1),
  status: v.picklist(STATUSES),
  turns: v.array(
    v.object({ speaker: v.picklist(SPEAKERS), text: v.string(), policies: v.optional(names) }),
  ),
  caseData: v.custom<CaseData>(isCaseData, 'it must be an object whose values are text or numbers'),
  facts: names,
  said: names,
  failures: names,
  rounds: count,
  fallbacks: count,
});

/** A checked copy, which shares nothing with the original. */
export function copyState(state: unknown): ConversationState {
  const copy = conform(STATE, state, 'conversation');
  return { ...copy, caseData: { ...copy.caseData } };
}
