import { quote } from '../errors.js';
import type { DecisionLog } from './decision-log.js';
import { type EncodedLog, MISSING, type Vocabulary } from './vocabulary.js';

/** One fact about a client's state before a decision, as a number for each row. */
export interface Fact {
  /** A quantity is asked whether it is at most a value; any other fact, whether it equals one. */
  readonly isQuantity: boolean;
  read(log: DecisionLog, encoded: EncodedLog, row: number): number;
  /** The answer to that question, in words. */
  describe(value: number, yes: boolean): string;
}

const COMMONEST_RESPONSES = 32;

function quantity(name: string, read: Fact['read']): Fact {
  return {
    isQuantity: true,
    read,
    describe: (value, yes) => `${name} ${yes ? '≤' : '>'} ${value}`,
  };
}

function category(name: string, levels: readonly string[], read: Fact['read']): Fact {
  const describe: Fact['describe'] = (code, yes) =>
    `${name} is ${yes ? '' : 'not '}${code < 0 ? 'empty' : quote(levels[code])}`;
  return { isQuantity: false, read, describe };
}

/** What a logging policy is likely to have looked at. Saved models depend on their order. */
export function listFacts({ variables, responses, features }: Vocabulary): Fact[] {
  return [
    quantity('step', (log, _, row) => log.positions[row] + 1),
    ...variables.map(({ name, levels }, index) =>
      category(`the previous ${name}`, levels, ({ previous }, encoded, row) =>
        previous[row] < 0 ? MISSING : encoded.variables[index][previous[row]],
      ),
    ),
    ...responses.slice(0, COMMONEST_RESPONSES).map(
      (name, code): Fact => ({
        isQuantity: false,
        read: ({ responses: { codes } }, { responseSets }, row) =>
          Number(codes[row] >= 0 && responseSets[codes[row]].includes(code)),
        describe: (value, yes) => `${yes === (value === 1) ? 'after' : 'without'} ${quote(name)}`,
      }),
    ),
    ...features.map(({ name, levels }, index) => {
      const read: Fact['read'] = (_, encoded, row) => encoded.features[index][row];
      return levels ? category(name, levels, read) : quantity(name, read);
    }),
  ];
}

/** A missing quantity answers no. */
export function answer(fact: Fact, value: number, actual: number): boolean {
  return fact.isQuantity ? actual <= value : actual === value;
}
