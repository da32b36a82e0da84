import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, join, relative } from 'node:path';
import { defineConfig, type Options } from 'tsup';

// tsup runs the three builds side by side, so its own `clean` would have one erase another.
rmSync('dist', { recursive: true, force: true });

const entries = Object.fromEntries(
  readdirSync('src/entries').map((file) => [basename(file, '.ts'), `src/entries/${file}`]),
);

/** Not exported. As entries, they get chunks of their own, which an app's bundler can leave out. */
const chunks = {
  'define-strategy': 'src/strategy/definition/define-strategy.ts',
  'format-strategy': 'src/strategy/definition/format-strategy.ts', // The YAML writer.
  game: 'src/core/game.ts', // The rules, away from zod.
  'parse-rolls': 'src/text/rolls/parse-rolls.ts', // The CSV parser.
  'parse-strategy': 'src/strategy/definition/parse-strategy.ts', // The YAML parser.
};

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/** `import text from './file?raw'` gives the file's text, as it does in the tests. */
const rawText: Plugin = {
  name: 'raw-text',
  setup(build) {
    build.onResolve({ filter: /\?raw$/ }, ({ path, resolveDir }) => ({
      path: relative('.', join(resolveDir, path)),
      namespace: 'raw',
    }));
    build.onLoad({ filter: /\?raw$/, namespace: 'raw' }, ({ path }) => ({
      contents: readFileSync(path.replace('?raw', '')),
      loader: 'text',
    }));
  },
};

/** The scripts for pages are the only files that hold other people's code. */
const IN_THE_SCRIPTS = ['fraction.js', 'papaparse', 'pure-rand', 'zod'];

function writeLicences() {
  const licences = IN_THE_SCRIPTS.map((name) => {
    const file = readdirSync(`node_modules/${name}`).find((each) => /^licen[cs]e/i.test(each));
    return `===== ${name} =====\n\n${readFileSync(`node_modules/${name}/${file}`, 'utf8')}`;
  });
  return writeFile('dist/THIRD-PARTY-LICENSES.txt', licences.join('\n'));
}

// Shared chunks give every entry the same copy of the core.
const shared = {
  target: 'es2022',
  splitting: true,
  treeshake: true,
  removeNodeProtocol: false,
  esbuildPlugins: [rawText],
};

export default defineConfig([
  {
    ...shared,
    entry: { ...entries, ...chunks },
    format: ['esm', 'cjs'],
    // `npm run check:types` checks the types. Doing it here too would slow every install from git.
    dts: { entry: entries, compilerOptions: { ignoreDeprecations: '6.0', noCheck: true } },
  },
  {
    ...shared,
    entry: { cli: 'src/cli/main.ts', worker: 'src/parallel/worker.ts' },
    format: 'esm',
  },
  {
    entry: { 'craps-game': entries.element, 'craps-table': entries['table-element'] },
    format: 'iife',
    platform: 'browser',
    target: 'es2022',
    noExternal: [/./],
    minify: true,
    onSuccess: writeLicences,
  },
]);
