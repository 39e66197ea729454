export const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

function byWord(groups: Readonly<Record<string, string>>): ReadonlyMap<string, string> {
  const pairs = Object.entries(groups).flatMap(([verb, words]) =>
    Array.from(wordSet(words), (word) => [word, verb] as const),
  );
  return new Map(pairs);
}

/** The communicative action that each everyday verb comes nearest to. */
export const EVERYDAY_VERBS = byWord({
  accept: 'acknowledge admit apologize apologise concede',
  agree: 'consent',
  allow: 'approve authorize authorise permit',
  appeal: 'complain escalate plead protest',
  ask: 'enquire inquire question',
  bring_attention: 'alert call contact email flag message phone report telephone',
  check: 'investigate review verify',
  confirm: 'assure guarantee promise reassure',
  convince: 'insist persuade pressure urge',
  deny: 'decline dismiss refuse reject',
  disagree: 'argue challenge contest dispute object',
  explain: 'clarify describe',
  ignore: 'disregard neglect',
  inform:
    'announce answer claim disclose mention notify reply respond say speak state talk tell write',
  remind: 'reiterate repeat',
  request: 'beg demand instruct',
  suggest: 'advise offer propose recommend',
  threaten: 'harass warn',
  try: 'attempt',
  understand: 'realise realize',
});

/** Verbs that communicate only through their object, as in "filed a complaint". */
export const SENDING_VERBS = wordSet('send mail fax file submit make leave lodge');
/** With these the other party is the one who acts, as in "received a letter". */
export const RECEIVING_VERBS = wordSet('receive get hear');
export const MESSAGES = byWord({
  accept: 'apology',
  appeal: 'appeal claim complaint',
  bring_attention: 'call',
  confirm: 'confirmation promise',
  disagree: 'dispute',
  explain: 'explanation',
  inform: 'answer back email letter message notice notification reply response voicemail',
  remind: 'reminder',
  request: 'request',
  threaten: 'threat warning',
});

/**
 * What it amounts to when an agent does not do something. A company that does not inform ignores
 * the customer, while a customer's "I never said" is a denial. Some non-actions amount to nothing.
 */
export function negate(verb: string, agent: string): string | undefined {
  if (verb === 'agree' || verb === 'understand') return 'disagree';
  if (verb === 'deny' || verb === 'disagree') return 'accept';
  if (verb === 'ignore' || verb === 'threaten' || verb === 'convince') return undefined;
  if (verb === 'accept' || verb === 'allow') return 'deny';
  if (agent === 'company') return 'ignore';
  return verb === 'try' || verb === 'check' ? undefined : 'deny';
}

export const CUSTOMERS = wordSet(
  'i we me us myself husband wife spouse mother father son daughter',
);
/** Those who may act for the company, as against things such as a request or a payment. */
export const COMPANIES = wordSet(
  `they he she you them him her bank company manager supervisor representative rep agent teller staff
  employee support service department branch lender creditor collector agency bureau airline store`,
);
