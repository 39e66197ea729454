import { expect, it } from 'vitest';
import { libraries, readManifest, root } from '../scripts/workspace.js';

it('the root lists exactly the libraries of the packages that it carries, at the same versions', () => {
  const asText = (pairs) => [...new Set(pairs.map((pair) => pair.join('@')))].sort();
  expect(asText(Object.entries(readManifest(root).dependencies))).toEqual(asText(libraries));
});
