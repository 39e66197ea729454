import { expect, it } from 'vitest';
import { list } from './arguments.js';

it('splits a list at commas outside double quotes, and adds to an earlier one', () => {
  expect(list('a, "b, c" ,,5" screen', ['z'])).toEqual(['z', 'a', 'b, c', '5" screen']);
});
