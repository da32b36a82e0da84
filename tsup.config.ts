import { mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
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
  game: 'src/core/game.ts', // The rules, away from zod.
  'parse-strategy': 'src/strategy/definition/parse-strategy.ts', // The YAML parser.
};

type Plugin = NonNullable<Options['esbuildPlugins']>[number];

/** An ES module has no `require`, so a bundled CommonJS package gets Node's modules by `import`. */
const requireByImport: Plugin = {
  name: 'require-by-import',
  setup(build) {
    build.onResolve({ filter: /^[\w:/]+$/ }, ({ path, kind }) =>
      kind === 'require-call' && isBuiltin(path) ? { path, namespace: 'required' } : undefined,
    );
    build.onLoad({ filter: /./, namespace: 'required' }, ({ path }) => ({
      contents: `import builtin from '${path}'; module.exports = builtin;`,
    }));
  },
};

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

/** These packages' builds for Node import its modules. Those for browsers run anywhere. */
const PORTABLE: Partial<Record<string, string>> = {
  yaml: 'yaml/browser/index.js',
  '@exodus/bytes/encoding-browser.js': '@exodus/bytes/encoding-browser.browser.js',
};

const portableBuilds: Plugin = {
  name: 'portable-builds',
  setup(build) {
    build.onResolve({ filter: /^[\w@]/ }, ({ path }) => {
      const file = PORTABLE[path];
      return file ? { path: realpathSync(`node_modules/${file}`), sideEffects: false } : undefined;
    });
  },
};

const bundledFolders = new Set<string>();

/** Each build adds the packages that it has bundled, so the last to end writes them all. */
const shipLicences: Plugin = {
  name: 'ship-licences',
  setup(build) {
    build.onEnd(({ metafile }) => {
      for (const path of Object.keys(metafile?.inputs ?? {})) {
        const [folder] = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path) ?? [];
        if (folder) bundledFolders.add(folder);
      }
      const licences = [...bundledFolders].map(licenceOf).sort();
      mkdirSync('dist', { recursive: true });
      writeFileSync('dist/THIRD-PARTY-LICENSES.txt', licences.join('\n'));
    });
  },
};

function licenceOf(folder: string): string {
  const read = (file: string) => readFileSync(`${folder}/${file}`, 'utf8').trim();
  const { name, version } = JSON.parse(read('package.json')) as Record<string, string>;
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (files.length === 0) throw new Error(`${name} is bundled, but has no licence file to ship`);
  return `===== ${name} ${version} =====\n\n${files.map(read).join('\n\n')}\n`;
}

// Development dependencies are bundled, so that nobody has to install them.
const esbuildPlugins = [requireByImport, rawText, portableBuilds, shipLicences];

// Shared chunks give every entry the same copy of the core.
const shared = {
  target: 'es2022',
  splitting: true,
  treeshake: true,
  removeNodeProtocol: false,
  esbuildPlugins,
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
    esbuildPlugins,
  },
]);
