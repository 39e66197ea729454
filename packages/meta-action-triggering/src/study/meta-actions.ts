import type { Mention } from '../comments/mentions.js';
import { DETRACTOR, PROMOTER, STATUSES } from '../surveys/nps.js';
import type { Opinions } from '../triggering/opinions.js';

export interface Quotation {
  readonly text: string;
  readonly status: (typeof STATUSES)[number];
  /** The row of the user's table. */
  readonly row: number;
}

/** What a company should do about one aspect, going by its own customers' comments. */
export interface MetaAction {
  readonly aspect: string;
  readonly kind: 'fix' | 'keep doing';
  /** How many comments fault the aspect, and how many praise it. */
  readonly complaints: number;
  readonly praise: number;
  /** A sample: complaints for "fix", and praise for "keep doing". */
  readonly quotations: readonly Quotation[];
}

export interface CommentEvidence {
  readonly statuses: Int32Array;
  readonly mentions: readonly (readonly Mention[])[];
  readonly opinions: readonly Opinions[];
  rowNumber(row: number): number;
}

/** Even unhappy customers praise more than they complain, so complaints need not be the most. */
const FIX_SHARE = 0.2;
const QUOTATIONS = 4;
/** Long enough to say why, and short enough to read. */
const IDEAL_LENGTH = 90;
const EMPHATIC = 6;

/** The meta-actions of the surveys in `rows`: one for each aspect on which they give an opinion. */
export function mineMetaActions(evidence: CommentEvidence, rows: Int32Array): MetaAction[] {
  const { statuses, opinions } = evidence;
  const unwon = rows.filter((row) => statuses[row] !== PROMOTER);
  const count = (marks: Uint8Array, among: Int32Array): number =>
    among.reduce((sum, row) => sum + marks[row], 0);

  return opinions.flatMap(({ aspect, ...marks }) => {
    const [complaints, praise] = [count(marks.complaints, rows), count(marks.praise, rows)];
    if (complaints + praise === 0) return [];
    const faults = count(marks.complaints, unwon);
    const fix =
      praise === 0 || (faults > 0 && faults >= FIX_SHARE * (faults + count(marks.praise, unwon)));
    const quotations = chooseQuotations(evidence, rows, aspect, fix);
    return { aspect, kind: fix ? 'fix' : 'keep doing', complaints, praise, quotations };
  });
}

/** Detractors speak first for a fix, and Promoters for what to keep. */
function chooseQuotations(
  { statuses, mentions, rowNumber }: CommentEvidence,
  rows: Int32Array,
  aspect: string,
  fix: boolean,
): Quotation[] {
  const [side, speaker] = fix ? ['negative', DETRACTOR] : ['positive', PROMOTER];
  const candidates = new Map<string, { text: string; row: number; misfit: number }>();
  for (const row of rows) {
    const said = mentions[row].find((m) => m.aspect === aspect && m.polarity === side);
    if (!said) continue;
    const misfit =
      Math.abs(statuses[row] - speaker) +
      Math.abs(Math.log(said.text.length / IDEAL_LENGTH)) -
      Math.min(said.strength, EMPHATIC) / 3;
    const key = said.text.toLowerCase().replace(/\p{P}/gu, '');
    if (misfit < (candidates.get(key)?.misfit ?? Infinity)) {
      candidates.set(key, { text: said.text, row, misfit });
    }
  }
  return [...candidates.values()]
    .sort((a, b) => a.misfit - b.misfit)
    .slice(0, QUOTATIONS)
    .map(({ text, row }) => ({ text, status: STATUSES[statuses[row]], row: rowNumber(row) }));
}
