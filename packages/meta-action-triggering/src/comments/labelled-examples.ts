import {
  labelKey,
  levelFinder,
  NextbestError,
  quote,
  quoteList,
  type TableInput,
  toTable,
} from '@nextbest/core';

export type Polarity = 'positive' | 'negative' | 'neutral';

/** A sentence or short comment, with every aspect that it mentions. */
export interface LabelledExample {
  readonly text: string;
  readonly labels: readonly { readonly aspect: string; readonly polarity?: Polarity }[];
}

/** Training takes time and memory in proportion to the square of the number of examples. */
const MOST_EXAMPLES = 20_000;
const LABEL = /^(.*?)(?:\s*:\s*(positive|negative|neutral|conflict|mixed))?$/is;

/** Reads examples from a table whose labels look like `food:positive;price`. */
export function toLabelledExamples(
  input: TableInput,
  columns: { readonly comment: string; readonly labels: string },
): LabelledExample[] {
  const table = toTable(input);
  return Array.from({ length: table.rowCount }, (_, row) => ({
    text: String(table.cell(row, columns.comment) ?? ''),
    labels: String(table.cell(row, columns.labels) ?? '')
      .split(';')
      .filter((label) => label.trim())
      .map((label) => {
        const [, aspect, word = 'mixed'] = LABEL.exec(label.trim()) as RegExpExecArray;
        const polarity = labelKey(word);
        const mixed = polarity === 'conflict' || polarity === 'mixed';
        return mixed ? { aspect } : { aspect, polarity: polarity as Polarity };
      }),
  }));
}

/** For each example, 1 for the aspects that it mentions. */
export function aspectTargets(
  examples: readonly LabelledExample[],
  names: readonly string[],
): Float64Array[] {
  if (examples.length > MOST_EXAMPLES) {
    const problem = `there are ${examples.length} labelled examples; give at most ${MOST_EXAMPLES}.`;
    throw new NextbestError('too-large', problem);
  }
  const find = levelFinder(names);
  return examples.map(({ text, labels }) => {
    const targets = new Float64Array(names.length);
    for (const { aspect } of labels) {
      if (find(aspect) < 0) {
        throw new NextbestError(
          'unknown-aspect',
          `the example ${quote(text)} is labelled ${quote(aspect)}, but the aspects are ${quoteList(names)}.`,
          { value: aspect },
        );
      }
      targets[find(aspect)] = 1;
    }
    return targets;
  });
}
