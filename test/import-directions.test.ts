import { readdirSync, readFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';

const root = fileURLToPath(new URL('../packages', import.meta.url));
const packages = readdirSync(root);

/** What each package may import beside `core`. */
const ALLOWED = {
  cli: packages,
  'crn-model': ['neural'],
  'text-encoder': ['neural'],
  'dialogue-cloning': ['text-encoder', 'neural'],
  report: ['meta-action-triggering'],
};

/** Libraries so heavy that one package alone may depend on them. */
const OWNERS = { '@tensorflow/tfjs-core': 'neural', '@huggingface/transformers': 'text-encoder' };

describe.each(packages)('%s', (name) => {
  const source = join(root, name, 'src');
  const imports = readdirSync(source, { recursive: true })
    .filter((file) => file.endsWith('.ts') && !file.endsWith('.test.ts'))
    .flatMap((file) => {
      const { importedFiles } = ts.preProcessFile(readFileSync(join(source, file), 'utf8'));
      return importedFiles.map(({ fileName }) => ({ file, specifier: fileName }));
    });
  const outside = imports.filter(({ specifier }) => !/^[.#]/.test(specifier));
  const libraries = new Set(
    outside.map(({ specifier }) => specifier.match(/^(@[^/]+\/)?[^/]+/)[0]),
  );
  const isBuiltIn = (library) => library.startsWith('node:') || builtinModules.includes(library);
  const manifest = JSON.parse(readFileSync(join(root, name, 'package.json'), 'utf8'));
  const declared = Object.keys(manifest.dependencies ?? {});

  it('imports only the packages below it', () => {
    const allowed = name === 'core' ? [] : ['core', ...(ALLOWED[name] ?? [])];
    const ours = [...libraries, ...declared].flatMap(
      (library) => library.match(/^@nextbest\/(.+)/)?.[1] ?? [],
    );
    expect(ours.filter((other) => !allowed.includes(other))).toEqual([]);
  });

  it("reaches into no other package's files", () => {
    const escapes = ({ file, specifier }) =>
      specifier.startsWith('.') &&
      relative(join(root, name), join(source, dirname(file), specifier)).startsWith('..');
    expect(imports.filter(escapes)).toEqual([]);
  });

  it('declares the libraries that it imports, and leaves the heavy ones to their owners', () => {
    const known = [
      ...declared,
      ...Object.keys({ ...manifest.peerDependencies, ...manifest.devDependencies }),
    ];
    expect(
      [...libraries].filter((library) => !isBuiltIn(library) && !known.includes(library)),
    ).toEqual([]);
    expect(declared.filter((library) => (OWNERS[library] ?? name) !== name)).toEqual([]);
  });

  if (name === 'core') {
    it('runs outside Node', () => {
      expect([...libraries].filter(isBuiltIn)).toEqual([]);
    });
  }
});
