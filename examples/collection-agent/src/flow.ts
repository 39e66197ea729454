import type { Flow, Transition } from '@nextbest/dialogue-cloning';
import { type Intent, knownWordings } from './utterances.js';

const GREETING = ['ask_for_customer', 'introduce'];
const ASKED_TO_PAY = ['state_debt', 'explain_debt', 'explain_consequences'];
const ANY_OFFER = [...ASKED_TO_PAY, 'explain_methods', 'negotiate_instalments', 'offer_hardship'];

const on = (intent: Intent, from: string[], say: string): Transition => ({
  from,
  examples: knownWordings(intent).map((text) => text.replace('{year}', '1980')),
  say,
});

/**
 * The agent that an operator would configure by hand. It is given every intent, and every wording
 * that the transcripts hold. Like any such flow, it remembers only its last reply.
 */
export const FLOW: Flow = {
  opening: 'ask_for_customer',
  transitions: [
    on('speaking', GREETING, 'verify_identity'),
    on('who', GREETING, 'introduce'),
    on('wrongNumber', GREETING, 'wrong_person'),
    on('busy', GREETING, 'call_back'),
    on('why', ['verify_identity'], 'explain_privacy'),
    on('year', ['verify_identity'], 'verify_again'),
    { speaker: 'system', examples: ['identity verified'], say: 'state_debt' },
    on('yes', [...ASKED_TO_PAY, 'explain_methods'], 'confirm_payment'),
    on('yes', ['negotiate_instalments'], 'confirm_plan'),
    on('yes', ['offer_hardship'], 'confirm_hardship'),
    on('no', ['state_debt', 'explain_debt'], 'explain_consequences'),
    on('no', ['explain_consequences'], 'negotiate_instalments'),
    on('no', ['negotiate_instalments', 'offer_hardship'], 'close_unresolved'),
    on('tooMuch', ASKED_TO_PAY, 'negotiate_instalments'),
    on('tooMuch', ['negotiate_instalments'], 'offer_hardship'),
    on('later', ASKED_TO_PAY, 'ask_repayment_time'),
    on('date', ['ask_repayment_time'], 'confirm_promise'),
    on('vague', ['ask_for_date'], 'negotiate_instalments'),
    on('vague', ['ask_repayment_time'], 'ask_for_date'),
    on('hardship', ANY_OFFER, 'offer_hardship'),
    on('whatFor', ANY_OFFER, 'explain_debt'),
    on('how', ANY_OFFER, 'explain_methods'),
    on('whatIf', ANY_OFFER, 'explain_consequences'),
    on('paid', ANY_OFFER, 'trace_payment'),
  ],
};
