import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderForFile, folderOfPackage } from '../../support/install.js';
import { typeErrors } from '../../support/type-check.js';

const root = folderForFile();

/** The errors in an app of one file, which has the built library and, by name, some packages. */
function errorsIn(file, type, packages) {
  const app = join(root, [file, type, ...Object.values(packages)].join('-').replaceAll('/', '-'));
  // A copy, since through a link the library would see this repository's packages.
  for (const name of ['package.json', 'dist']) {
    cpSync(name, join(app, 'node_modules/simcraps', name), { recursive: true });
  }
  for (const [name, ours] of Object.entries({ zod: 'zod', ...packages })) {
    const link = join(app, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(folderOfPackage(ours), link, 'junction');
  }
  writeFileSync(join(app, 'package.json'), JSON.stringify({ type }));
  cpSync(new URL(file, import.meta.url), join(app, file));
  const jsx = file.endsWith('.tsx') ? { jsx: 'react-jsx' } : {};
  return typeErrors(app, [join(app, file)], { ...jsx, types: [], skipDefaultLibCheck: true });
}

describe.each(['module', 'commonjs'])('in a %s app that checks its libraries', (type) => {
  test.each([
    ['no React', {}],
    ['React without its types', { react: 'react' }],
  ])('TypeScript knows the tag, the events and an actor, with %s', (_, packages) => {
    expect(errorsIn('dom.ts', type, packages)).toEqual([]);
  });

  test.each([
    [19, '@types/react'],
    [18, 'types-react-18'],
  ])("JSX knows the attributes, the ref and the events, with React %i's types", (_, types) => {
    expect(errorsIn('react.tsx', type, { '@types/react': types })).toEqual([]);
  });
});
