import { expect, it } from 'vitest';
import { COMMUNICATIVE_ACTIONS, extractActions } from '../src/index.js';

const read = async (text, options) =>
  (await extractActions(text, options)).map(({ agent, verb }) => `${agent} ${verb}`).join(', ');

it.each([
  ['I called and they said it was fine.', 'customer bring_attention, company inform'],
  [
    'The manager at the branch promised a refund and then refused it.',
    'company confirm, company deny',
  ],
  ['My husband told them about the fee.', 'customer inform'],
  ['I was told to wait.', 'company inform'],
  ['The bank was notified twice.', 'customer inform'],
  ['My request was denied.', 'company deny'],
  ['The charge was disputed by me.', 'customer disagree'],
  ['They didn’t agree.', 'company disagree'],
  ['I never said that.', 'customer deny'],
  ['Nobody responded, and I never heard back.', 'company ignore, company ignore'],
  ['They failed to respond.', 'company ignore'],
  ["They won't explain the charge.", 'company ignore'],
  ['I received no response.', 'company ignore'],
  ['I filed a complaint.', 'customer appeal'],
  ['I received a letter stating that I owe money.', 'company inform, company inform'],
  ['I called to ask about the fee.', 'customer bring_attention, customer ask'],
  ['THEY REFUSED TO HELP.', 'company deny'],
  ['They told me to call back.', 'company inform'],
  ['If they call I will explain. Please contact me.', ''],
  ['The check is in the mail.', ''],
  ['', ''],
])('reads %j as %j', async (text, expected) => {
  expect(await read(text)).toBe(expected);
});

it("finds the subject, the cause and the span of the paper's example", async () => {
  const text =
    '😀 Hello.\r\nI disagreed with the overdraft fee because I made a bank deposit well in advance.';
  const [action] = await extractActions(text);
  expect(action).toMatchObject({
    subject: 'the overdraft fee',
    cause: 'I made a bank deposit well in advance',
    word: 'disagreed',
  });
  expect(text.slice(...action.span)).toBe('I disagreed with the overdraft fee');
});

it('keeps a subject while the text stays on it', async () => {
  const text =
    'I asked about the late fee. They explained the fee. I disagreed. I complained about the service.';
  const subjects = (await extractActions(text)).map(({ subject }) => subject);
  expect(subjects).toEqual(['the late fee', 'the late fee', 'the late fee', 'the service']);
});

it.each([
  ['They promised a refund, but they refused it.', [[], [0]]],
  ['They promised a refund. However, they refused it.', [[], [0]]],
  ['They promised a refund and they refused it.', [[], []]],
  ['I complained because they ignored my email.', [[], [0]]],
  [
    'They said the deposit was late. I asked for a refund. I disagreed because my deposit arrived.',
    [[], [], [0]],
  ],
])('links the actions of %j', async (text, attacks) => {
  expect((await extractActions(text)).map((action) => action.attacks)).toEqual(attacks);
});

it("finds the user's own verbs", async () => {
  const verbs = COMMUNICATIVE_ACTIONS.with({ blame: [-1, 0, 1, 1, 1], promise: [1, 0, 1, 1, 1] });
  expect(await read('They blamed me. They promised a refund.', { verbs })).toBe(
    'company blame, company promise',
  );
});
