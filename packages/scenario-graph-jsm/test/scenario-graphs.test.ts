import { describe, expect, it } from 'vitest';
import {
  COMMUNICATIVE_ACTIONS,
  countConcepts,
  ScenarioBuilder,
  toScenarios,
  VerbTable,
  verbContext,
} from '../src/index.js';

const arcsOf = (graph) => graph.mapEdges((_, { kind }, from, to) => `${from} ${kind} ${to}`);
const namesOf = (graph) => graph.mapNodes((_, { name }) => name);

describe('communicative actions', () => {
  const table = COMMUNICATIVE_ACTIONS;

  it('generalise to the values that they agree on, with a wildcard that is not 0', () => {
    expect(table.generalise('explain', 'inform')).toEqual([0, null, 1, 1, -1]);
    expect(table.verbsUnder([0, null, 1, 1, -1])).toEqual(['convince', 'explain', 'inform']);
  });

  it('form a lattice of 114 concepts', async () => {
    expect(table.verbs).toHaveLength(20);
    expect(await countConcepts(verbContext(table))).toBe(114);
  });

  it('have a similarity matrix of the share of values in common', () => {
    const at = (verb) => table.verbs.indexOf(verb);
    const row = table.similarityMatrix()[at('agree')];
    expect(['agree', 'accept', 'appeal'].map((verb) => row[at(verb)])).toEqual([1, 0.8, 0.2]);
  });

  it("can come from the user's table, which is checked", () => {
    const rows = [
      { verb: 'Greet', tone: 'warm' },
      { verb: 'snub', tone: 'cold' },
    ];
    expect(VerbTable.from(rows).valuesOf('greet')).toEqual(['warm']);
    expect(() => VerbTable.from([...rows, rows[0]])).toThrow(/row 3.*listed twice/);
    expect(() => VerbTable.from([...rows, { verb: 'nod' }])).toThrow(/row 3, column "tone"/);
    expect(() => table.with({ shrug: [1] })).toThrow(/one value for each/);
  });
});

describe('a scenario', () => {
  const story = new ScenarioBuilder()
    .company('explain', { subject: 'Fee ' })
    .company('confirm', { subject: 'fee' })
    .customer('disagree', { subject: 'card', attacks: [1] })
    .customer('ask')
    .customer('ask');

  it('has thick arcs on one subject, thin arcs otherwise, and causal arcs for attacks', () => {
    expect(arcsOf(story.toGraph())).toEqual([
      '0 thick 1',
      '1 thin 2',
      '1 causal 2',
      '2 thin 3',
      '3 thin 4',
    ]);
  });

  it("can aggregate an agent's actions on one subject", () => {
    const graph = story.toGraph({ aggregate: true });
    expect(namesOf(graph)[0]).toBe('company: explain + confirm');
    expect(graph.getNodeAttribute(0, 'label').values).toEqual([0, -1, 1, 1, null]);
    expect(arcsOf(graph)).toEqual(['0 thin 1', '0 causal 1', '1 thin 2', '2 thin 3']);
  });

  it('is built from turns or from any graph, which may have cycles and any labels', async () => {
    const [dialogue, ring] = await toScenarios([
      {
        label: 1,
        turns: [
          { speaker: 'a', acts: ['hi', 'ask'] },
          { speaker: 'a', acts: [] },
          { speaker: 'b', acts: ['no'] },
        ],
      },
      {
        id: 7,
        label: false,
        nodes: [0, 'N'],
        edges: [
          [0, 1, 2],
          [1, 0],
        ],
        directed: true,
      },
    ]);
    expect(dialogue).toMatchObject({ id: '1', label: true });
    expect(namesOf(dialogue.graph)).toEqual(['a: hi', 'a: ask', 'b: no']);
    expect(arcsOf(dialogue.graph)).toEqual(['0 thick 1', '1 thin 2']);
    expect(ring).toMatchObject({ id: '7', label: false });
    expect(arcsOf(ring.graph)).toEqual(['0 2 1', '1  0']);
  });

  const ask = { verb: 'ask', agent: 'customer' };
  it.each([
    [
      { actions: [{ ...ask, verb: 'explian' }] },
      'unknown-verb',
      /"explian".*Did you mean "explain"/,
    ],
    [{ actions: [{ ...ask, verb: 'refuse' }] }, 'unknown-verb', /Did you mean "deny"/],
    [{ actions: [{ ...ask, verb: 'constructor' }] }, 'unknown-verb', /"constructor"/],
    [{ actions: [{ ...ask, attacks: [1] }, ask] }, 'cycle', /action 0 attacks action 1/],
    [{ actions: [{ ...ask, attacks: [0] }] }, 'cycle', /cycle/],
    [
      { actions: [ask, { ...ask, attacks: [5] }] },
      'arc-to-nowhere',
      /action 5, which does not exist/,
    ],
    [{ actions: [ask, { ...ask, attacks: [-1] }] }, 'arc-to-nowhere', /does not exist/],
    [{ nodes: ['C'], edges: [[0, 1, '-']] }, 'arc-to-nowhere', /no node 1/],
    [{ actions: [{ verb: 'ask' }] }, 'bad-scenario', /actions.0.agent: it is missing/],
    [{ actions: 'ask' }, 'bad-scenario', /actions: expected Array/],
    [{ label: 'maybe', text: '' }, 'bad-scenario', /label: it must be 1 or 0.*"maybe"/],
    [{ id: 2 ** 60, text: '' }, 'bad-scenario', /put it in quotes/],
    [{ text: 'x'.repeat(200_001) }, 'too-large', /limit is 200000/],
    [{}, 'bad-scenario', /needs actions, text, turns or nodes/],
  ])('is refused with its place and its fault: %#', async (record, code, message) => {
    const source = { file: 'cases.jsonl', rowNumbers: [4] };
    const error = await toScenarios([{ id: 'c', ...record }], { source }).catch((thrown) => thrown);
    expect(error).toMatchObject({ code, place: { file: 'cases.jsonl', row: 4 } });
    expect(error.message).toMatch(message);
  });
});
