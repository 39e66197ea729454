import { createRandom } from '@nextbest/core';
import { type Dialogue, fillSlots, type Turn } from '@nextbest/dialogue-cloning';
import { Debtor, HAND_OVER } from './debtor.js';
import { GUARDS, SCRIPTS } from './library.js';

/** Collectors do not always keep to the script. */
const OWN_WORDS: Record<string, string> = {
  ask_for_customer: 'Hi, {agency} here. Could I speak to {name}, please?',
  verify_identity: 'Thanks. For your privacy, what year were you born?',
  state_debt:
    'You have an overdue balance of {amount} on your {creditor} account. Could you pay today?',
  ask_repayment_time: 'I see. When do you think you could pay?',
  negotiate_instalments: 'How about monthly instalments of {instalment}? Would that work?',
  offer_hardship:
    "I'm sorry. We could pause your account while you apply for hardship support. Want the form?",
  explain_consequences:
    'Left unpaid, it may be reported to the credit bureaus. Shall we settle it now?',
  explain_methods:
    "I'll text you a secure link, and you can pay by card or bank transfer. Go ahead?",
  confirm_payment: "Thanks, I'm sending you the link to pay the full balance. Bye.",
  confirm_plan: "That's your instalment plan set up. You'll get the details in writing. Bye.",
};
const OFF_SCRIPT = 0.3;

/** Simulated debtors for live calls. The same seed gives the same people. */
export const createDebtors = (count: number, seed = 1): Debtor[] =>
  Array.from(
    { length: count },
    (_, at) => new Debtor(createRandom(seed * count + at), { live: true }),
  );

/** Simulated transcripts of good collectors at work. No turn has a label. */
export function simulateTranscripts(count = 400, seed = 1): Dialogue[] {
  const random = createRandom(seed);
  const scripts = new Map(SCRIPTS.map((script) => [script.id, script]));
  return Array.from({ length: count }, (_, call) => {
    const debtor = new Debtor(random, { live: false });
    const turns: Turn[] = [];
    for (let script = scripts.get(debtor.expected); script; script = scripts.get(debtor.expected)) {
      const { id, policies } = script;
      const wording = (random.uniform() < OFF_SCRIPT && OWN_WORDS[id]) || script.text;
      const text = fillSlots(wording, debtor.caseData) as string;
      if (id === 'state_debt') turns.push({ speaker: 'system', text: 'identity verified' });
      turns.push({ speaker: 'agent', text });
      if (policies.some((policy) => GUARDS.closingPolicies?.includes(policy))) break;
      const answer = debtor.speak({ text, script: id, policies, status: 'open' });
      if (!answer) break;
      turns.push(...answer);
    }
    if (debtor.expected === HAND_OVER)
      turns.push({ speaker: 'agent', text: 'One moment, please.' });
    return { id: `call-${call + 1}`, turns };
  });
}
