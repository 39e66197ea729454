import type { Random } from '@nextbest/core';
import {
  type Caller,
  type CaseData,
  type Heard,
  mishear,
  type Turn,
} from '@nextbest/dialogue-cloning';
import { SAMPLE_CASE } from './library.js';
import { allWordings, FILLERS, type Intent, knownWordings, VOCABULARY } from './utterances.js';

/** What each kind of debtor says when asked to pay, offered instalments, and offered hardship support. */
const KINDS = {
  willing: { share: 24, answers: ['yes', 'yes', 'yes'] },
  waiting: { share: 20, answers: ['later', 'yes', 'yes'] },
  stretched: { share: 16, answers: ['tooMuch', 'yes', 'yes'] },
  broke: { share: 8, answers: ['tooMuch', 'tooMuch', 'yes'] },
  unlucky: { share: 8, answers: ['hardship', 'hardship', 'yes'] },
  defiant: { share: 10, answers: ['no', 'no', 'no'] },
  paidUp: { share: 6, answers: ['paid', 'paid', 'paid'] },
  disputing: { share: 4, answers: ['dispute', 'dispute', 'dispute'] },
  harassed: { share: 4, answers: ['stop', 'stop', 'stop'] },
} satisfies Record<string, { share: number; answers: Intent[] }>;

/** The scripts that put an offer, by their place in `answers`. */
const OFFERS: Record<string, number> = {
  state_debt: 0,
  explain_debt: 0,
  explain_consequences: 0,
  negotiate_instalments: 1,
  offer_hardship: 2,
};
const ON_ACCEPTANCE = ['confirm_payment', 'confirm_plan', 'confirm_hardship'];
export const HAND_OVER = 'hand-over';
/** The word error rate of the paper's transcripts. */
const MISHEARD = 0.15;
const PATIENCE = 14;

/** A simulated debtor, who knows which reply each of their utterances calls for. */
export class Debtor implements Caller {
  readonly caseData: CaseData;
  /** The ID of the script that a good collector would say now, or `HAND_OVER`. */
  expected = 'ask_for_customer';
  readonly #random: Random;
  readonly #wordings: (intent: Intent) => string[];
  readonly #answers: readonly Intent[];
  readonly #said = new Set<Intent>();
  readonly #heard: string[] = [];
  #offer = 0;

  constructor(random: Random, { live }: { readonly live: boolean }) {
    const kinds = Object.values(KINDS);
    const instalment = 20 + 5 * random.below(30);
    this.#random = random;
    this.#wordings = live ? allWordings : knownWordings;
    this.#answers = kinds[random.weighted(kinds.map(({ share }) => share))].answers;
    this.caseData = {
      ...SAMPLE_CASE,
      birthYear: 1950 + random.below(55),
      amount: `$${6 * instalment}`,
      instalment: `$${instalment}`,
    };
  }

  accepts({ script, status }: Heard): boolean {
    return this.expected === HAND_OVER ? status === 'handed-over' : script === this.expected;
  }

  speak(last?: Heard): Turn[] | null {
    if (!last) return [];
    const script = last.script ?? '';
    if (this.#heard.push(script) > PATIENCE) return null;
    this.#offer = OFFERS[script] ?? this.#offer;
    const intent = this.#answer(script);
    const slips = intent === 'year' && this.#random.uniform() < 0.1 && !this.#said.has('year');
    this.expected = slips ? 'verify_again' : this.#bestReply(intent, script);
    this.#said.add(intent);

    const pick = (texts: readonly string[]): string => texts[this.#random.below(texts.length)];
    const parts = (pick(FILLERS) + pick(this.#wordings(intent))).split('{year}');
    const year = Number(this.caseData.birthYear) + Number(slips);
    const text = parts
      .map((part) => mishear(part, MISHEARD, VOCABULARY, this.#random) || part)
      .join(` ${year} `);
    return [{ speaker: 'customer', text: text.trim() }];
  }

  #answer(script: string): Intent {
    const perhaps = (intent: Intent, chance: number): Intent | undefined =>
      !this.#said.has(intent) && this.#random.uniform() < chance ? intent : undefined;
    const answer = this.#answers[this.#offer];
    switch (script) {
      case 'ask_for_customer':
      case 'introduce':
        return (
          perhaps('who', 0.2) ?? perhaps('wrongNumber', 0.05) ?? perhaps('busy', 0.05) ?? 'speaking'
        );
      case 'verify_identity':
      case 'verify_again':
      case 'explain_privacy':
        return perhaps('why', 0.2) ?? 'year';
      case 'ask_repayment_time':
      case 'ask_for_date':
        return this.#random.uniform() < 0.4 ? 'vague' : 'date';
      case 'state_debt':
        return perhaps('whatFor', 0.25) ?? perhaps('whatIf', 0.15) ?? answer;
      default:
        return (
          (answer === 'yes' && this.#offer < 2 && perhaps('how', 0.35)) ||
          (answer === 'no' && perhaps('tooMuch', 0.2)) ||
          answer
        );
    }
  }

  #bestReply(intent: Intent, script: string): string {
    const firstUnheard = (...scripts: string[]): string =>
      scripts.find((id) => !this.#heard.includes(id)) ?? 'close_unresolved';
    const replies: Record<Intent, string> = {
      speaking: 'verify_identity',
      who: 'introduce',
      wrongNumber: 'wrong_person',
      busy: 'call_back',
      year: 'state_debt',
      why: 'explain_privacy',
      yes: ON_ACCEPTANCE[this.#offer],
      no: firstUnheard('explain_consequences', 'negotiate_instalments'),
      later: 'ask_repayment_time',
      date: 'confirm_promise',
      vague: script === 'ask_for_date' ? 'negotiate_instalments' : 'ask_for_date',
      tooMuch: firstUnheard('negotiate_instalments', 'offer_hardship'),
      hardship: 'offer_hardship',
      whatFor: 'explain_debt',
      how: 'explain_methods',
      whatIf: 'explain_consequences',
      paid: 'trace_payment',
      dispute: HAND_OVER,
      stop: HAND_OVER,
    };
    return replies[intent];
  }
}
