import { type ActionRule, createCheckpoint, type TaskOptions } from '@nextbest/core';
import { SubsetTrie } from '../rules/subset-trie.js';
import { type ListedRules, type RuleBook, withRules } from './rule-book.js';

/**
 * The rules that no other dominates, by uplift, highest first. As in Python's `action-rules`, a
 * rule's items are all the values that it names, before or after, and it is dominated when
 * another, with a proper subset of its items, has at least its uplift.
 */
export async function dominantRules<Rule extends ActionRule>(
  book: RuleBook<Rule>,
  options: TaskOptions = {},
): Promise<ListedRules<Rule>> {
  const checkpoint = createCheckpoint(options);
  const numbers = new Map<string, number>();
  const numberOf = (name: string, value: string): number => {
    const key = `${name.length} ${name}${value}`;
    if (!numbers.has(key)) numbers.set(key, numbers.size);
    return numbers.get(key) as number;
  };
  const itemsOf = ({ stable, changes }: ActionRule): Int32Array => {
    const items = [
      ...Object.entries(stable).map(([name, value]) => numberOf(name, value)),
      ...Object.entries(changes).flatMap(([name, values]) =>
        values.map((it) => numberOf(name, it)),
      ),
    ];
    return Int32Array.from(new Set(items)).sort();
  };

  const trie = new SubsetTrie();
  for (const rule of book.rules) {
    const items = itemsOf(rule);
    trie.add(items, 0, items.length, rule.uplift, rule.uplift, 0);
    await checkpoint();
  }
  const dominant: Rule[] = [];
  for (const rule of book.rules) {
    const items = itemsOf(rule);
    trie.found.size = 0;
    trie.findSubsets(items, 0, items.length, rule.uplift);
    if (trie.found.size === 0) dominant.push(rule);
    await checkpoint();
  }
  return withRules(
    book,
    dominant.sort((a, b) => b.uplift - a.uplift),
  );
}
