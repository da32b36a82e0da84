import { builtinModules } from 'node:module';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** What each folder of src may import, besides zod and stats. */
const MAY_IMPORT = {
  core: ['pure-rand'],
  text: ['core'],
  analysis: ['core', 'fraction.js'],
  stats: [],
  charts: [],
  table: ['core', 'analysis', 'fraction.js'],
  testing: ['core', 'text', 'table', 'fast-check'],
  element: ['core', 'text', 'charts'],
  parallel: ['core', 'analysis', 'table', 'node'],
  cli: ['core', 'text', 'analysis', 'charts', 'table', 'parallel', 'commander', 'node'],
};

function boundary([folder, allowed]) {
  const open = [folder, 'stats', 'zod/mini', ...allowed];
  const closedFolders = Object.keys(MAY_IMPORT).filter((other) => !open.includes(other));
  const message = `src/${folder} may import only ${open.join(', ')}.`;
  const closedGlobals = [
    ...(allowed.includes('node') ? [] : ['process', 'Buffer']),
    ...(folder === 'element' ? [] : ['window', 'document']),
  ];
  return {
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-imports': [
        'error',
        {
          paths: builtinModules.map((name) => ({ name, message: 'Use the node: prefix.' })),
          patterns: [
            { regex: `^(\\.\\./)+(${closedFolders.join('|')})/`, message },
            { regex: `^(?!\\.|(${open.join('|')})($|[/:]))`, message },
          ],
        },
      ],
      'no-restricted-globals': ['error', ...closedGlobals],
    },
  };
}

export default defineConfig(
  globalIgnores([
    'dist',
    'coverage',
    'reports',
    '.stryker-tmp',
    'docs/api',
    'site',
    '**/node_modules',
  ]),
  js.configs.recommended,
  {
    files: ['src/**/*.ts'],
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  Object.entries(MAY_IMPORT).map(boundary),
  {
    files: ['src/**/*.ts'],
    ignores: ['src/{cli,element}/**'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'The library has no hidden input.' },
        { object: 'Date', property: 'now', message: 'The library has no hidden input.' },
      ],
    },
  },
  {
    files: ['**/*.{js,cjs,mjs,jsx,ts,tsx}'],
    ignores: ['src/**'],
    extends: [tseslint.configs.recommended],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
);
