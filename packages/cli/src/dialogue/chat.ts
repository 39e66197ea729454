import { createInterface } from 'node:readline';
import { quoteList } from '@nextbest/core';
import type { CaseData, Reply } from '@nextbest/dialogue-cloning';
import type { Command } from 'commander';
import { list } from '../arguments.js';
import { type Terminal, withTerminal } from '../terminal.js';
import { addModelArgument, type ModelFlags, openModel } from './files.js';
import { describeGaps, describePolicies } from './wording.js';

interface Flags extends ModelFlags {
  readonly case?: string;
  readonly facts?: string[];
  readonly open?: boolean;
}

function describe({ text, script, rule, reason, policies, candidates, status }: Reply): string {
  const scores =
    typeof rule === 'number'
      ? candidates.find((candidate) => candidate.script === script)
      : undefined;
  const why = [
    typeof rule === 'number' ? `rule ${rule}` : `${rule}: ${reason}`,
    scores && `${script}: r ${scores.rank}, p ${scores.p.toFixed(2)}, s ${scores.s.toFixed(2)}`,
    describePolicies(policies),
  ];
  const ending = status === 'open' ? [] : [`The call is ${status.replace('-', ' ')}.`];
  return [
    `agent> ${text ?? '(says nothing)'}`,
    `       [${why.filter(Boolean).join('; ')}]`,
    ...ending,
  ].join('\n');
}

async function chat(
  modelFile: string,
  flags: Flags,
  { json, task, print, note }: Terminal,
): Promise<void> {
  const { readJson } = await import('@nextbest/io');
  const { fillSlots, slotsOf, startConversation } = await import('@nextbest/dialogue-cloning');
  const caseData = (flags.case === undefined ? {} : await readJson(flags.case)) as CaseData;
  const model = await openModel(modelFile, flags);
  const conversation = startConversation(model, { caseData, facts: flags.facts });
  const slots = new Set(model.scripts.flatMap(({ text }) => slotsOf(text)));
  const unfilled = [...slots].filter((slot) => fillSlots(`{${slot}}`, caseData) === undefined);
  for (const gap of describeGaps(model)) await note(gap);
  if (unfilled.length > 0)
    await note(
      `Scripts with these slots will not be said, unless --case fills them: ${quoteList(unfilled)}.`,
    );
  await model.warmUp(task);
  if (flags.open) await print([await conversation.open()], describe);

  const atKeyboard = process.stdin.isTTY === true;
  const output = atKeyboard ? (json ? process.stderr : process.stdout) : undefined;
  const lines = createInterface({
    input: process.stdin,
    output,
    prompt: 'you> ',
    signal: task.signal,
  });
  const heard = lines[Symbol.asyncIterator]();
  try {
    while (conversation.status === 'open') {
      if (atKeyboard) lines.prompt();
      const { value, done } = await heard.next();
      if (done) break;
      await print([await conversation.respond(value)], describe);
    }
  } finally {
    lines.close();
  }
}

export function addChatCommand(dialogue: Command): void {
  const command = dialogue
    .command('chat')
    .description('Talk to a cloned agent as the customer, a line at a time.');
  addModelArgument(command)
    .option('--case <file>', 'a JSON object that fills the slots of the scripts')
    .option('--facts <names>', 'what is already established, such as verified', list)
    .option('--open', 'let the agent speak first')
    .action((modelFile: string, flags: Flags) =>
      withTerminal(command, (terminal) => chat(modelFile, flags, terminal)),
    );
}
