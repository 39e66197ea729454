import type { Classes } from '../learning/examples.js';
import { type Learned, type Lesson, signOf } from '../model/judgement.js';
import { type BannedRule, judgeByBan } from './four-verdicts.js';
import type { Induction } from './strict-hypotheses.js';

/**
 * JSM's iteration: the unlabelled cases that the hypotheses decide join the examples, and
 * hypotheses are induced again, until a round decides no more.
 */
export async function iterate(
  lesson: Lesson,
  form: Omit<BannedRule, 'hypotheses'>,
  induce: (classes: Classes) => Promise<Induction>,
): Promise<Pick<Learned<BannedRule>, 'rule' | 'iteration' | 'budgetReached'>> {
  const classes = lesson.classes.slice();
  let budgetReached = false;
  for (let rounds = 0; ; rounds++) {
    const induction = await induce(classes);
    budgetReached ||= induction.budgetReached;
    const rule = { ...form, hypotheses: induction.hypotheses };
    const judge = judgeByBan(rule, lesson);
    let decided = false;
    for (const [i, shape] of lesson.shapes.entries()) {
      if (!lesson.iterate || classes[i] !== 0) continue;
      classes[i] = signOf((await judge(shape, lesson.checkpoint)).verdict);
      decided ||= classes[i] !== 0;
    }
    if (!decided) return { rule, budgetReached, iteration: { classes, rounds } };
  }
}
