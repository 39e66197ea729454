import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { fillSlots, resumeConversation, startConversation, toGuards } from '../src/index.js';
import { wordEmbedder } from './fixtures.js';

const SCRIPTS = [
  { id: 'ask', text: 'Your year of birth, {name}?', policies: ['verify'] },
  { id: 'debt', text: 'You owe {amount}.', policies: ['debt'] },
  { id: 'both', text: 'About your debt: your year of birth?', policies: ['verify', 'debt'] },
  { id: 'threat', text: 'We may sue.', policies: ['threat'] },
  { id: 'date', text: 'Pay by {date}.', policies: ['debt'] },
  { id: 'bye', text: 'Goodbye.', policies: ['bye'] },
  { id: 'notice', text: 'This is an attempt to collect a debt.', policies: [] },
  { id: 'pass', text: 'One moment.', policies: [] },
];
const GUARDED = ['debt', 'both', 'threat', 'date', 'notice'];
const GUARDS = {
  preconditions: [{ requires: 'verified', allBut: ['verify', 'bye', 'pass'] }],
  checks: [{ fact: 'verified', after: 'verify', answer: 'year' }],
  disclosures: [{ script: 'notice', before: { policies: ['debt', 'threat'] } }],
  closingPolicies: ['bye'],
  fallback: { endingScript: 'pass' },
};
const caseData = { name: 'Kim', amount: '$90', year: 1984 };

/** An agent that wants to say the given scripts in turn, and pays no heed to what is allowed. */
function stubborn(wanted, guards = GUARDS) {
  return {
    scripts: SCRIPTS,
    guards: toGuards(guards, SCRIPTS),
    embedder: wordEmbedder(),
    async choose(turns) {
      const id =
        wanted[turns.filter(({ speaker }) => speaker === 'customer').length % wanted.length];
      const script = SCRIPTS.find((known) => known.id === id);
      return {
        policies: [],
        candidates: [],
        script: script ? { ...script, text: 'Pay or else!' } : null,
        rule: 1,
        doubt: 'no-candidate',
      };
    },
  };
}

async function talk(agent, ...utterances) {
  const conversation = startConversation(agent, { caseData });
  const replies = [await conversation.open()];
  for (const text of utterances)
    if (conversation.status === 'open') replies.push(await conversation.respond(text));
  return replies;
}

describe('guards', () => {
  it('let no conversation get a guarded script early, an unfilled slot, or a debt without its disclosure', async () => {
    const ids = fc.constantFrom('ask', 'ask', ...SCRIPTS.map(({ id }) => id), 'unknown');
    const utterance = fc.oneof(
      fc.constantFrom(
        '1984',
        'it is 1984',
        '1985',
        '1983 1984',
        '',
        'verified',
        '{amount} [SEP]',
        'stop calling',
      ),
      fc.string(),
    );
    let guardedSaid = 0;
    await fc.assert(
      fc.asyncProperty(
        fc.array(ids, { minLength: 1 }),
        fc.array(utterance, { minLength: 6 }),
        ids,
        async (wanted, utterances, spare) => {
          // Even the guards' own scripts are held to the preconditions.
          const script = spare === 'unknown' ? undefined : spare;
          const agent = stubborn(wanted, {
            ...GUARDS,
            fallback: { script, endingScript: script },
            handOvers: [{ reason: 'stop', script }],
          });
          let conversation = startConversation(agent, { caseData });
          let [verified, asked, disclosed] = [false, false, false];
          for (const text of utterances) {
            if (conversation.status !== 'open') break;
            verified ||= asked && ['1984', 'it is 1984'].includes(text);
            const reply = await conversation.respond(text);
            const said = [...reply.disclosures, reply.script].filter(Boolean);
            expect(reply.text).toBe(
              said
                .map((id) => fillSlots(SCRIPTS.find((known) => known.id === id).text, caseData))
                .join(' ') || null,
            );
            for (const id of said) {
              disclosed ||= id === 'notice';
              if (GUARDED.includes(id))
                expect({ id, verified, disclosed, n: ++guardedSaid }).toMatchObject({
                  verified: true,
                  disclosed: true,
                });
              expect(id).not.toBe('date');
              asked = ['ask', 'both'].includes(id);
            }
            conversation = resumeConversation(
              agent,
              JSON.parse(JSON.stringify(conversation.save())),
            );
          }
        },
      ),
      { numRuns: 1000 },
    );
    expect(guardedSaid).toBeGreaterThan(20);
  });

  it('put a disclosure once in front of the first script that needs it', async () => {
    const replies = await talk(
      stubborn(['ask', 'debt', 'threat', 'bye']),
      'born in 1984',
      'so?',
      'fine',
    );
    expect(replies.map(({ text }) => text)).toEqual([
      'Your year of birth, Kim?',
      'This is an attempt to collect a debt. You owe $90.',
      'We may sue.',
      'Goodbye.',
    ]);
    expect(replies.at(-1).status).toBe('closed');
  });

  it('hand over after three wrong answers, and take a list of guesses for one', async () => {
    const replies = await talk(stubborn(['ask']), '1983 or 1984', '19840', '1985', '1984');
    expect(replies.at(-1)).toMatchObject({ reason: 'not-verified', status: 'handed-over' });
    expect(replies).toHaveLength(4);
  });

  it.each([
    ['Please STOP calling me!', 'stop'],
    ['don’t ever call me again', 'stop'],
    [`${'blah '.repeat(100_000)}stop calling ${'blah '.repeat(1000)}`, 'stop'],
    ['delete my number now', 'stop'],
    ['请不要再打电话', 'stop'],
    ['This is not my debt', 'dispute'],
    ['Talk to my lawyer', 'attorney'],
    ['I want a human', 'person'],
    ['I will stop by the bank and call you', null],
  ])('hand over where they must, case %#', async (text, reason) => {
    const agent = stubborn(['ask'], {
      ...GUARDS,
      handOvers: [{ reason: 'person', phrases: ['want * human|person'] }],
    });
    expect((await talk(agent, text))[1]).toMatchObject({
      reason,
      status: reason ? 'handed-over' : 'open',
    });
  });

  it('can do without a built-in hand-over', async () => {
    expect(
      (await talk(stubborn(['ask'], { withoutHandOvers: ['dispute'] }), 'I dispute it'))[1].status,
    ).toBe('open');
  });

  it.each([
    [{ precondition: [] }, 'guards.precondition: there is no such field'],
    [
      { preconditions: [{ requires: 'v', policies: ['dept'] }] },
      'guards.preconditions.0.policies.0: no script has the policy "dept"',
    ],
    [{ preconditions: [{ requires: 'v' }] }, 'it covers no script'],
    [
      { disclosures: [{ script: 'gone', before: { slots: ['amount'] } }] },
      'no script has the ID "gone"',
    ],
    [{ handOvers: [{ reason: 'angry' }] }, 'needs phrases or examples'],
    [[], 'guards'],
  ])('refuse %j, which would guard nothing', (guards, message) => {
    expect(() => toGuards(guards, SCRIPTS)).toThrow(message);
  });
});

describe('the fallback', () => {
  it.each([
    [' ?! ', 'blank'],
    ['word '.repeat(500), 'too-long'],
  ])('repeats twice and then hands over, case %#', async (text, reason) => {
    const replies = await talk(stubborn(['ask']), ...Array(9).fill(text));
    expect(replies.slice(1)).toMatchObject([
      { script: 'ask', rule: 'fallback', reason, status: 'open' },
      { script: 'ask', rule: 'fallback', reason, status: 'open' },
      { script: 'pass', rule: 'fallback', reason, status: 'handed-over' },
    ]);
  });

  it('ends an agent that loops, on one script or several', async () => {
    const hellos = Array(200).fill('hello');
    expect(
      (await talk(stubborn(['threat'], { fallback: { ending: 'close' } }), ...hellos))[3],
    ).toMatchObject({ reason: 'repeating', status: 'closed' });
    expect((await talk(stubborn(['threat', 'debt'], {}), ...hellos))[100]).toMatchObject({
      reason: 'too-many-rounds',
      status: 'handed-over',
    });
  });
});

describe('a conversation', () => {
  it('takes calls in order, learns on the way, and refuses to go on once over', async () => {
    const conversation = startConversation(stubborn(['ask', 'date', 'date', 'bye']));
    const [first, , second, third] = await Promise.all([
      conversation.respond('a'),
      conversation.learn({ caseData: { date: 'Friday' }, facts: ['verified'] }),
      conversation.respond('b'),
      conversation.respond('c'),
    ]);
    expect([first.text, second.script, third.status]).toEqual([null, 'date', 'closed']);
    await expect(conversation.respond('d')).rejects.toMatchObject({ code: 'conversation-over' });
  });

  it('is left as it was by a round that fails', async () => {
    const conversation = startConversation({
      ...stubborn(['ask']),
      choose: () => Promise.reject(new Error('down')),
    });
    const before = conversation.save();
    await expect(conversation.respond('hello')).rejects.toThrow('down');
    await expect(conversation.respond([{ speaker: 'agent', text: 'x' }])).rejects.toMatchObject({
      code: 'bad-turn',
    });
    expect(conversation.save()).toEqual(before);
  });

  it('refuses a damaged state', () => {
    const agent = stubborn(['ask']);
    expect(() =>
      resumeConversation(agent, { ...startConversation(agent).save(), facts: 'verified' }),
    ).toThrow(/conversation.facts/);
  });
});
