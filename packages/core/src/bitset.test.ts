import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Bitset } from './bitset.js';

it('behaves as a set of numbers does', () => {
  const members = fc.uniqueArray(fc.nat(99), { maxLength: 100, size: 'max' });
  fc.assert(
    fc.property(members, members, (a, b) => {
      const [first, second] = [Bitset.of(100, a), Bitset.of(100, b)];
      const both = a.filter((member) => b.includes(member)).sort((x, y) => x - y);
      expect(first.size).toBe(a.length);
      expect(b.filter((member) => first.has(member)).length).toBe(both.length);
      expect(first.and(second).toArray()).toEqual(both);
      expect(first.and(second).first()).toBe(both[0] ?? -1);
      expect(first.isSubsetOf(second)).toBe(both.length === a.length);
      expect(first.and(second).isSubsetOf(second)).toBe(true);
    }),
  );
});
