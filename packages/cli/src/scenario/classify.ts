import type { Assessment, Evidence } from '@nextbest/core';
import type { Command } from 'commander';
import { withTerminal } from '../terminal.js';
import { checkOutputs, openModel, readScenarios, SCENARIOS_HELP, writeReport } from './files.js';

const CASES_NAMED = 3;

function describeEvidence(evidence: Evidence): string[] {
  const { favours, relation, hypothesis, support, counterExamples, cases, actions } = evidence;
  const named = cases.slice(0, CASES_NAMED).join(', ');
  return [
    `  for ${favours}: it ${relation} ${hypothesis}`,
    `    training cases that have it: ${support} ${evidence.class} (${named}${support > CASES_NAMED ? ', …' : ''}) and ${counterExamples} other`,
    ...actions.map(
      ({ index, action, text }) =>
        `    ${index + 1}. ${action}${text ? `: "${text.replace(/\s+/g, ' ')}"` : ''}`,
    ),
  ];
}

function describe({ id, verdict, confidence, reason, evidence }: Assessment): string {
  const chance =
    confidence === null ? '' : ` (confidence ${Math.min(confidence, 0.99).toFixed(2)})`;
  return [`${id}: ${verdict}${chance}. ${reason}`, ...evidence.flatMap(describeEvidence)].join(
    '\n',
  );
}

export function addClassifyCommand(scenario: Command): void {
  const classify = scenario
    .command('classify')
    .description('Give each case a verdict, with its evidence.')
    .argument('<model>', 'a model from "scenario train"')
    .argument('<scenarios>', SCENARIOS_HELP)
    .option('--report <html>', 'also write an offline page that draws each case')
    .action((modelFile: string, file: string, { report }: { report?: string }) =>
      withTerminal(classify, async ({ task, print, note }) => {
        const { describeModel, pictureAssessment } = await import('@nextbest/scenario-graph-jsm');
        await checkOutputs([report], [modelFile, file]);
        const model = await openModel(modelFile);
        const { records, source } = await readScenarios(file, task);
        const scenarios = await model.toScenarios(records, { ...task, source });
        const assessments = await model.classifyAll(scenarios, task);
        if (report !== undefined) {
          const cases = assessments.map((assessment, i) =>
            pictureAssessment(scenarios[i], assessment),
          );
          await writeReport(report, describeModel(model.summary), cases, task);
        }
        await print(assessments, describe);
        if (report !== undefined) await note(`Wrote ${report}.`);
      }),
    );
}
